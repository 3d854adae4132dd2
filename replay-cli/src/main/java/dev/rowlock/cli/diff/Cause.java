package dev.rowlock.cli.diff;

import java.util.Locale;

/** What the evidence says of why two states parted. */
enum Cause {
    /** A trace shows a change between rows, or the presenter or a bot was caught writing. */
    OUTSIDE_WRITE,
    /** The statement wrote other values when the row was run again on this machine. */
    UNSTABLE_STATEMENT,
    /** The statement wrote other values only in a simulation that had run before. */
    UNDECLARED_FIELD,
    /** Nothing wrote the value when the row was run here. */
    NOT_WRITTEN,
    /** The statement gave one value every time, so whatever gave the other is not on this machine. */
    NOT_REPRODUCED;

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether the statement that the finding names is shown to be at fault. */
    boolean blamesTheStatement() {
        return this == OUTSIDE_WRITE || this == UNSTABLE_STATEMENT || this == UNDECLARED_FIELD;
    }
}
