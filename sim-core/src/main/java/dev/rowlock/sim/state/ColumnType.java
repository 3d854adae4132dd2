package dev.rowlock.sim.state;

/** What a column's numbers mean. Dumps and diffs print values in these units. */
public enum ColumnType {
    /** A plain {@code int}. */
    INTEGER,
    /** Q16.16 in an {@code int}. */
    FIXED,
    /** 65,536 to the turn, printed in degrees. */
    ANGLE,
    /** An index into the column's labels. */
    ENUM,
    /** One bit for each of the column's labels. */
    FLAGS,
    /** A reference to a row of a {@link SlotTable}, or zero for none. */
    HANDLE,
    /** A plain {@code long}. */
    LONG,
    /** A {@code long} that is a bit pattern, printed in hexadecimal. */
    BITS;

    boolean isLong() {
        return this == LONG || this == BITS;
    }
}
