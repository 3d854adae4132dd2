package dev.rowlock.cli.console;

/** How a command went, from best to worst, so that the greatest of several is the one to report. */
public enum ExitCode {
    /** Done, and everything agreed. */
    OK(0),
    /** The replay is cut short, and all that is there agreed. */
    INCOMPLETE(11),
    /** The replay records a desync that healed, and the rest agreed. */
    HEALED(12),
    /** The replay was recorded under other rules. */
    OTHER_RULES(20),
    /** A file is missing, damaged or invalid, or cannot be written. */
    FILE(30),
    /** Could not connect, was refused, or lost the match. */
    NETWORK(40),
    /** A replay diverged, the match had a desync, or the lint found something. */
    DIVERGED(10),
    /** A signal stopped work that had an end to reach. */
    INTERRUPTED(130),
    /** The arguments are wrong. */
    USAGE(2),
    /** A fault in Rowlock or in the game's code. */
    FAULT(1);

    private final int number;

    ExitCode(int number) {
        this.number = number;
    }

    /** What the process exits with. Scripts depend on it. */
    public int number() {
        return number;
    }
}
