package dev.rowlock.sim.state;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** The values of one table, apart from how a game uses them. Only the first {@link #rows} rows count. */
final class TableStore {
    static final List<String> COUNTER_NAMES = List.of("$rows", "$refused", "$next");
    static final int COUNTER_BYTES = 3 * Integer.BYTES;

    final String name;
    final TableKind kind;
    final int capacity;
    Column[] columns = {};

    int rows;
    int refused;

    /** In a dense table the last id given out; in a slot table the head of the free list. */
    int next;

    TableStore(String name, TableKind kind, int capacity) {
        TableSchema.requireCapacity(name, kind, capacity);
        this.name = name;
        this.kind = kind;
        this.capacity = capacity;
        rows = kind == TableKind.FIXED ? capacity : 0;
    }

    TableStore(TableSchema schema) {
        this(schema.name(), schema.kind(), schema.capacity());
        columns = schema.columns().stream()
                .map(column -> Column.of(column, capacity))
                .toArray(Column[]::new);
    }

    Column addColumn(ColumnSchema schema) {
        if (Arrays.stream(columns).anyMatch(column -> column.schema.name().equals(schema.name()))) {
            throw new IllegalArgumentException(name + "." + schema.name() + " is declared twice");
        }
        if ((long) capacity * schema.bytesPerRow() > Schema.MAX_STATE_BYTES) {
            throw new IllegalArgumentException(name + "." + schema.name() + " alone passes the state's 64 MiB limit");
        }
        Column column = Column.of(schema, capacity);
        columns = Arrays.copyOf(columns, columns.length + 1);
        columns[columns.length - 1] = column;
        return column;
    }

    TableSchema schema() {
        return new TableSchema(
                name,
                kind,
                capacity,
                Arrays.stream(columns).map(column -> column.schema).toList());
    }

    /** In the order of {@link #COUNTER_NAMES}. */
    int[] counters() {
        return new int[] {rows, refused, next};
    }

    void clearRow(int row) {
        for (Column column : columns) {
            column.clearRow(row);
        }
    }

    boolean flipLowestBit(Column column, int row) {
        if (row < 0 || row >= rows) {
            return false;
        }
        int start = row * column.width;
        column.flipLowestBit(column.width > 1 && column.get(start) > 0 ? start + 1 : start);
        return true;
    }

    void copyFrom(TableStore source) {
        rows = source.rows;
        refused = source.refused;
        next = source.next;
        for (int i = 0; rows > 0 && i < columns.length; i++) {
            columns[i].copyFrom(source.columns[i], rows);
        }
    }

    /** The counters and the columns, each of which has a hash. */
    int hashCount() {
        return COUNTER_NAMES.size() + columns.length;
    }

    /**
     * Writes the counters, then a hash of each column, and folds them into a checksum. Folding as it goes lets the
     * processor do that while it hashes the next column.
     */
    long hashInto(int[] hashes, int start, long checksum, ColumnHasher hasher) {
        int at = start;
        hashes[at++] = rows;
        hashes[at++] = refused;
        hashes[at++] = next;
        long folded = ColumnHasher.fold(ColumnHasher.fold(ColumnHasher.fold(checksum, rows), refused), next);
        for (Column column : columns) {
            int hash = rows == 0 ? ColumnHasher.OF_NOTHING : column.hash(hasher, rows);
            hashes[at++] = hash;
            folded = ColumnHasher.fold(folded, hash);
        }
        return folded;
    }

    int storedBytes() {
        int bytes = COUNTER_BYTES;
        for (Column column : columns) {
            bytes += rows * column.schema.bytesPerRow();
        }
        return bytes;
    }

    void write(ByteBuffer out) {
        out.putInt(rows).putInt(refused).putInt(next);
        for (Column column : columns) {
            column.write(out, rows);
        }
    }

    void read(ByteBuffer in) {
        rows = in.getInt();
        refused = in.getInt();
        next = in.getInt();
        if (rows < 0 || rows > capacity || (kind == TableKind.FIXED && rows != capacity)) {
            throw new InvalidStateException("The table " + name + " cannot have " + rows + " rows");
        }
        for (Column column : columns) {
            column.read(in, rows);
            if (column.width > 1) {
                requireListSizes(column);
            }
        }
        if (kind == TableKind.SLOTS && !new Slots(this).isConsistent()) {
            throw new InvalidStateException("The table " + name + " has a broken free list");
        }
    }

    private void requireListSizes(Column list) {
        for (int row = 0; row < rows; row++) {
            long size = list.get(row * list.width);
            if (size < 0 || size >= list.width) {
                throw new InvalidStateException("The list " + name + "[" + row + "]." + list.schema.name()
                        + " cannot have " + size + " values");
            }
        }
    }
}
