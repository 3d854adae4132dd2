package dev.rowlock.sim.state;

/** How a table's rows come and go. */
public enum TableKind {
    /** See {@link FixedTable}. */
    FIXED,
    /** See {@link DenseTable}. */
    DENSE,
    /** See {@link SlotTable}. */
    SLOTS
}
