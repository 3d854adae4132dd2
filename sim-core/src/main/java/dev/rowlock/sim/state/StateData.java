package dev.rowlock.sim.state;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** What can be done alike with a live {@link State} and a {@link Snapshot} of one. */
public abstract sealed class StateData permits State, Snapshot {
    final ColumnHasher hasher = new ColumnHasher();
    TableStore[] tables = {};
    long chain;
    private int[] columnHashes = {};

    StateData() {}

    /** What is declared here. */
    public abstract Schema schema();

    /** Hashes every live value. The result is the same on every platform, and costs no allocation. */
    public final long checksum() {
        if (columnHashes.length == 0) {
            columnHashes = new int[schema().columnNames().size()];
        }
        int at = 0;
        long checksum = 0;
        for (TableStore table : tables) {
            checksum = table.hashInto(columnHashes, at, checksum, hasher);
            at += table.hashCount();
        }
        return checksum;
    }

    /** One of the hashes that the latest {@link #checksum} was folded from, by its index in {@link Schema#columnNames}. */
    public final int columnHash(int index) {
        return columnHashes[index];
    }

    /** How many bytes {@link #writeTo} would write now. */
    public final int storedBytes() {
        int bytes = Long.BYTES;
        for (TableStore table : tables) {
            bytes += table.storedBytes();
        }
        return bytes;
    }

    /**
     * A running hash of the checksums after every row so far. It shows a difference even when the value
     * that differed has since been overwritten. Snapshots carry it; the checksum does not cover it.
     */
    public final long chain() {
        return chain;
    }

    /**
     * Writes the live values, for {@link Snapshot#readFrom}, without allocating. The buffer needs up to
     * {@link Schema#maxBytes} of room, and is left little-endian.
     */
    public final void writeTo(ByteBuffer out) {
        out.order(ByteOrder.LITTLE_ENDIAN).putLong(chain);
        for (TableStore table : tables) {
            table.write(out);
        }
    }

    /** Every live value as text, one row to a line, in each column's own units. */
    public final String dump() {
        return StateDump.of(List.of(tables));
    }

    /** The part of {@link #dump()} that one table gives; empty if there is no such table. */
    public final String dump(String table) {
        return StateDump.of(
                Stream.of(tables).filter(each -> each.name.equals(table)).toList());
    }

    /**
     * The values that differ from another state's with the same schema, by table, then column, then row.
     * The stream is lazy, so use it before either side changes.
     */
    public final Stream<Difference> diff(StateData right) {
        requireSameSchema(right);
        return StateDiff.between(List.of(tables), List.of(right.tables));
    }

    /**
     * A view of one row of a column, or of a table's counter, for which the row is ignored.
     *
     * @throws IllegalArgumentException unless the name is among {@link Schema#columnNames}
     */
    public final Cell cell(ColumnName name, int row) {
        for (TableStore table : tables) {
            if (table.name.equals(name.table())) {
                return Cell.in(table, name.column(), row);
            }
        }
        throw new IllegalArgumentException("The state has no table " + name.table() + ".");
    }

    final void copyFrom(StateData source) {
        chain = source.chain;
        for (int i = 0; i < tables.length; i++) {
            tables[i].copyFrom(source.tables[i]);
        }
    }

    final void requireSameSchema(StateData other) {
        // Objects.equals answers for one instance without the record's equals, which allocates as it warms up.
        if (!Objects.equals(schema(), other.schema())) {
            throw new IllegalArgumentException("The two states declare different tables or columns");
        }
    }
}
