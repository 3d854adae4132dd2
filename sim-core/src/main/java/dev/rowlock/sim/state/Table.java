package dev.rowlock.sim.state;

import java.util.List;

/**
 * Rows of named columns, with a fixed capacity. Extend one of the three kinds and declare each column
 * as a field:
 *
 * <pre>{@code
 * final class Bullets extends DenseTable {
 *     final int[] x = fixed("x"), y = fixed("y"), ticksLeft = integer("ticksLeft");
 *
 *     Bullets(State state) { super(state, "bullets", 4096); }
 * }
 * }</pre>
 *
 * <p>A column is a plain array indexed by row, and stays the same array for the life of the state.
 * Values outside the table's live rows are not state: never read them.
 */
public abstract sealed class Table permits FixedTable, DenseTable, SlotTable {
    /** Stands for a row that does not exist. */
    public static final int NO_ROW = -1;

    /** The most rows that a fixed or dense table can hold. */
    public static final int MAX_CAPACITY = 1 << 24;

    final TableStore store;
    private final State state;

    Table(State state, String name, TableKind kind, int capacity) {
        this.state = state;
        store = state.addTable(name, kind, capacity);
    }

    /** The most rows that this table can hold. */
    public final int capacity() {
        return store.capacity;
    }

    /** Declares a column of plain integers. */
    protected final int[] integer(String name) {
        return ints(name, ColumnType.INTEGER, 0, List.of());
    }

    /** Declares a column of Q16.16 numbers. */
    protected final int[] fixed(String name) {
        return ints(name, ColumnType.FIXED, 0, List.of());
    }

    /** Declares a column of angles, 65,536 to the turn. */
    protected final int[] angle(String name) {
        return ints(name, ColumnType.ANGLE, 0, List.of());
    }

    /** Declares a column of handles into a {@link SlotTable}. Zero refers to nothing. */
    protected final int[] handle(String name) {
        return ints(name, ColumnType.HANDLE, 0, List.of());
    }

    /** Declares a column whose values index the labels. */
    protected final int[] enumerated(String name, List<String> labels) {
        return ints(name, ColumnType.ENUM, 0, labels);
    }

    /** Declares a column of up to 32 named bits, the first label being the lowest. */
    protected final int[] flags(String name, List<String> labels) {
        return ints(name, ColumnType.FLAGS, 0, labels);
    }

    /** Declares a column of 64-bit integers. */
    protected final long[] longs(String name) {
        return state.addLongs(store, name, ColumnType.LONG);
    }

    /** Declares a column of 64-bit patterns, such as hashes or bit sets. */
    protected final long[] bits(String name) {
        return state.addLongs(store, name, ColumnType.BITS);
    }

    /** Declares a bounded list of 32-bit values in every row. A row's cost follows the list's capacity. */
    protected final RowLists list(String name, ColumnType type, int capacity) {
        return list(name, type, capacity, List.of());
    }

    /** Declares a bounded list in every row, whose values index the labels. */
    protected final RowLists list(String name, List<String> labels, int capacity) {
        return list(name, ColumnType.ENUM, capacity, labels);
    }

    private RowLists list(String name, ColumnType type, int capacity, List<String> labels) {
        if (capacity < 1) {
            throw new IllegalArgumentException("The list " + name + " needs a capacity of at least 1");
        }
        return new RowLists(ints(name, type, capacity, labels), capacity);
    }

    private int[] ints(String name, ColumnType type, int listCapacity, List<String> labels) {
        return state.addInts(store, new ColumnSchema(name, type, listCapacity, labels));
    }
}
