package dev.rowlock.sim.state;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A table for crowds. Rows 0 to {@code size() - 1} are all live, so loops need no liveness test and
 * can vectorise. Removing a row moves the last one into its place; {@link #ids} gives rows a name
 * that survives this.
 */
public abstract non-sealed class DenseTable extends Table {
    private int @Nullable [] ids;

    /** Declares the table, empty. */
    protected DenseTable(State state, String name, int capacity) {
        super(state, name, TableKind.DENSE, capacity);
    }

    /** The number of live rows. */
    public final int size() {
        return store.rows;
    }

    /** How many times {@link #add} has found the table full. */
    public final int refusals() {
        return store.refused;
    }

    /** Appends a row of zeros and returns it, or counts a refusal and returns {@link #NO_ROW} when full. */
    public final int add() {
        if (store.rows == store.capacity) {
            store.refused++;
            return NO_ROW;
        }
        int row = store.rows++;
        store.clearRow(row);
        if (ids != null) {
            store.next = store.next % Integer.MAX_VALUE + 1;
            ids[row] = store.next;
        }
        return row;
    }

    /** Removes a row by moving the last one over it. A loop that removes should count down. */
    public final void remove(int row) {
        Objects.checkIndex(row, store.rows);
        int last = --store.rows;
        for (Column column : store.columns) {
            column.copyRow(last, row);
        }
    }

    /** Removes every row. */
    public final void clear() {
        store.rows = 0;
    }

    /** The row that has this id now, or {@link #NO_ROW}. It searches; use a {@link SlotTable} for frequent lookups. */
    public final int rowOf(int id) {
        int[] column = Objects.requireNonNull(ids, "The table declares no ids");
        for (int row = 0; row < store.rows; row++) {
            if (column[row] == id) {
                return row;
            }
        }
        return NO_ROW;
    }

    /** Declares a column in which {@link #add} numbers the rows from 1, starting again after 2^31 - 1. */
    protected final int[] ids(String name) {
        if (ids != null) {
            throw new IllegalStateException("The table " + store.name + " already has ids");
        }
        ids = integer(name);
        return ids;
    }
}
