package dev.rowlock.cli.console;

import dev.rowlock.sim.PlainText;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * Everything that a command prints. Results go to standard output, as lines or as one JSON object, and all
 * else goes to standard error. No text can act on the terminal, and lines end alike on every platform.
 */
public final class Output {
    private final PrintWriter out;
    private final PrintWriter err;
    private final @Nullable JsonDocument document;
    private final Queue<String> withheld = new ArrayDeque<>();
    private boolean isWithholding;

    /** Output to two streams, with results in JSON or as lines. */
    public Output(PrintWriter out, PrintWriter err, boolean json) {
        this.out = out;
        this.err = err;
        document = json ? new JsonDocument(out) : null;
    }

    /** A checksum or hash as it is always printed: 16 lower-case hex digits. */
    public static String hex(long checksum) {
        return HexFormat.of().toHexDigits(checksum);
    }

    /** A length of play as it is always printed: minutes and seconds. */
    public static String minutes(int ticks, int tickRate) {
        int seconds = ticks / tickRate;
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    /** Whether results are wanted through {@link #json} and not {@link #line}. */
    public boolean isJson() {
        return document != null;
    }

    /** Where to add properties to the one JSON object. */
    public JsonGenerator json() {
        if (document == null) {
            throw new IllegalStateException("JSON was not asked for");
        }
        return document.generator();
    }

    /** Prints one line of the result. */
    public void line(String text) {
        if (document != null) {
            throw new IllegalStateException("JSON was asked for");
        }
        out.append(PlainText.of(text)).append('\n');
    }

    /** Tells the user something at once, on standard error. */
    public void notice(String sentence) {
        if (isWithholding) {
            withheld.add(sentence);
        } else {
            flush();
            err.append(PlainText.of(sentence)).append('\n').flush();
        }
    }

    /** Keeps notices back while something else draws on the terminal, and prints them once it has done. */
    public void withholdNotices(boolean withhold) {
        isWithholding = withhold;
        while (!withhold && !withheld.isEmpty()) {
            notice(withheld.remove());
        }
    }

    /** Draws over the terminal's current line of standard error. Draw an empty one before printing anything else. */
    void redraw(String text) {
        flush();
        err.append("\r\033[K").append(PlainText.of(text)).flush();
    }

    /** Shows the lines so far, for a command that is about to take its time. */
    public void flush() {
        out.flush();
    }

    /** Ends the output of a command that succeeded, which is a failure after all if the result was not delivered. */
    public ExitCode finish() {
        if (document != null) {
            document.end(ExitCode.OK, null);
        }
        if (out.checkError()) {
            notice("Standard output did not take the whole result; check the disk or the program that reads it.");
            return ExitCode.FILE;
        }
        return ExitCode.OK;
    }

    /** Ends the output of a command that failed, whatever it had printed by then. */
    public ExitCode finish(Failure failure, boolean withStackTrace) {
        String sentence = failure.sentence();
        if (document != null) {
            document.end(failure.exitCode(), sentence);
        }
        notice(sentence);
        if (withStackTrace) {
            var trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            trace.toString().replace("\t", "    ").lines().forEach(this::notice);
        }
        return failure.exitCode();
    }
}
