package dev.rowlock.cli.console;

import java.util.concurrent.TimeUnit;

/** Shows on standard error how far a long job has come: a bar on a terminal, and elsewhere a line now and then. */
public final class Progress implements AutoCloseable {
    /** The launcher sets it, since Java cannot ask about standard error by itself. */
    private static final String TERMINAL_PROPERTY = "rowlock.stderrIsTerminal";

    private static final long BAR_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long LINE_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final int BAR_WIDTH = 30;

    private final Output output;
    private final boolean isTerminal;
    private long shownAtNanos;
    private boolean isBarDrawn;

    /** For a job that starts now. */
    public Progress(Output output) {
        this(output, Boolean.getBoolean(TERMINAL_PROPERTY), System.nanoTime());
    }

    Progress(Output output, boolean isTerminal, long nowNanos) {
        this.output = output;
        this.isTerminal = isTerminal;
        shownAtNanos = nowNanos;
    }

    /** Shows the share done, from 0 to 1, and a few words, unless the last showing was too recent. */
    public void show(double share, String words, long nowNanos) {
        if (nowNanos - shownAtNanos < (isTerminal ? BAR_INTERVAL_NANOS : LINE_INTERVAL_NANOS)) {
            return;
        }
        shownAtNanos = nowNanos;
        String text = (int) (share * 100) + "%, " + words;
        if (isTerminal) {
            int filled = (int) (share * BAR_WIDTH);
            output.redraw("[" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "] " + text);
            isBarDrawn = true;
        } else {
            output.notice(text);
        }
    }

    /** Takes the bar away, to make room for other output. */
    public void clear() {
        if (isBarDrawn) {
            output.redraw("");
            isBarDrawn = false;
        }
    }

    @Override
    public void close() {
        clear();
    }
}
