package dev.rowlock.sim.state;

/** A table whose rows all exist from the start, such as one row for each pilot or each tile. */
public abstract non-sealed class FixedTable extends Table {
    /** Declares the table, with every value zero. */
    protected FixedTable(State state, String name, int rows) {
        super(state, name, TableKind.FIXED, rows);
    }

    /** Sets every value in a row to zero, and empties its lists. */
    public final void clearRow(int row) {
        store.clearRow(row);
    }
}
