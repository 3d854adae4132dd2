package dev.rowlock.sim.state;

import java.util.List;

/**
 * The declaration of one table.
 *
 * @param name unique in its state
 * @param kind how rows come and go
 * @param capacity the most rows it can hold
 * @param columns in declared order
 */
public record TableSchema(String name, TableKind kind, int capacity, List<ColumnSchema> columns) {
    /** Checks the limits. */
    public TableSchema {
        columns = List.copyOf(columns);
        requireCapacity(name, kind, capacity);
        if (kind == TableKind.SLOTS
                && !(columns.size() >= 2 && columns.subList(0, 2).equals(Slots.COLUMNS))) {
            throw new IllegalArgumentException("The slot table " + name + " lacks its generations and free list");
        }
    }

    static void requireCapacity(String name, TableKind kind, int capacity) {
        int limit = kind == TableKind.SLOTS ? SlotTable.MAX_CAPACITY : Table.MAX_CAPACITY;
        if (capacity < 1 || capacity > limit) {
            throw new IllegalArgumentException(
                    "The table " + name + " needs a capacity from 1 to " + limit + ", not " + capacity);
        }
    }

    long maxBytes() {
        return TableStore.COUNTER_BYTES
                + capacity
                        * columns.stream().mapToLong(ColumnSchema::bytesPerRow).sum();
    }
}
