package dev.rowlock.cli.console;

import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.transport.TransportException;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.content.ContentException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParameterException;

/** Ends a command with an exit code and one plain sentence, which gives the cause and what to do. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final ExitCode exitCode;

    /** A failure that the sentence explains in full. */
    public Failure(ExitCode exitCode, String sentence) {
        this(exitCode, sentence, null);
    }

    /** A failure whose cause shows only with {@code --debug}. */
    public Failure(ExitCode exitCode, String sentence, @Nullable Throwable cause) {
        super(sentence, cause);
        this.exitCode = exitCode;
    }

    /** A failure that other arguments would avoid. */
    public static Failure usage(String sentence) {
        return new Failure(ExitCode.USAGE, sentence);
    }

    /** Wrong usage, which a library has explained in full. */
    public static Failure usage(Exception explained) {
        return new Failure(ExitCode.USAGE, String.valueOf(explained.getMessage()), explained);
    }

    /** Returns an option's value, or fails as wrong usage unless it is from {@code min} to {@code max}. */
    public static int requireRange(String option, int value, int min, int max) {
        if (value < min || value > max) {
            String range = max == Integer.MAX_VALUE ? "at least " + min : "from " + min + " to " + max;
            throw usage(option + " must be " + range + ", not " + value + ".");
        }
        return value;
    }

    /** What to tell the user about anything thrown. Whatever the libraries do not explain is a fault. */
    public static Failure explaining(Throwable thrown) {
        if (thrown instanceof Failure failure) {
            return failure;
        }
        String message = String.valueOf(thrown.getMessage());
        if (thrown instanceof ParameterException wrong) {
            String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
            return new Failure(ExitCode.USAGE, message + "; see " + command + " --help.", thrown);
        }
        if (thrown instanceof ReplayException replay) {
            return switch (replay.kind()) {
                case EXISTS -> new Failure(ExitCode.FILE, extended(message, " with --force"), thrown);
                case OTHER_RULES -> new Failure(ExitCode.OTHER_RULES, adviseOnOtherRules(message), thrown);
                case OTHER_INPUT -> new Failure(ExitCode.OTHER_RULES, message, thrown);
                default -> new Failure(ExitCode.FILE, message, thrown);
            };
        }
        if (thrown instanceof ContentException) {
            return new Failure(ExitCode.FILE, message, thrown);
        }
        if (thrown instanceof TransportException) {
            return new Failure(ExitCode.NETWORK, message, thrown);
        }
        if (thrown instanceof OutOfMemoryError) {
            return new Failure(
                    ExitCode.FAULT,
                    "Rowlock ran out of memory (" + message + "); give it more, as with JAVA_OPTS=-Xmx2g.",
                    thrown);
        }
        return new Failure(
                ExitCode.FAULT,
                "Rowlock or the game has a fault (" + thrown + placeOf(thrown) + "); --debug prints the whole trace.",
                thrown);
    }

    /** Words to follow an exception's name: the innermost statement outside the JDK and sim-core, if one is known. */
    public static String placeOf(Throwable thrown) {
        return Stream.of(thrown.getStackTrace())
                .filter(frame ->
                        frame.getModuleName() == null && !frame.getClassName().startsWith("dev.rowlock.sim."))
                .findFirst()
                .map(frame -> ", at " + frame.getClassName() + "." + frame.getMethodName() + "(" + frame.getFileName()
                        + ":" + frame.getLineNumber() + ")")
                .orElse("");
    }

    /** The library's advice is to use another build, and only the command knows the options for that. */
    public static String adviseOnOtherRules(String sentence) {
        return extended(sentence, ", with --game-jar, or play its input under another with rowlock resimulate");
    }

    /** The cause and what to do, as text that cannot act on a terminal. */
    public String sentence() {
        return PlainText.of(String.valueOf(getMessage()));
    }

    /** The same failure, with more to say on its line. */
    public Failure adding(String more) {
        return new Failure(exitCode, sentence() + " " + more, getCause());
    }

    /** The same failure, told of the file that another stood in for. */
    public Failure renaming(Path standIn, Path file) {
        return new Failure(exitCode, sentence().replace(PlainText.of(standIn.toString()), file.toString()), getCause());
    }

    ExitCode exitCode() {
        return exitCode;
    }

    private static String extended(String sentence, String words) {
        return sentence.replaceFirst("\\.$", words + ".");
    }
}
