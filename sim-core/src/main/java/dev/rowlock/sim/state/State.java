package dev.rowlock.sim.state;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Owns every value that outlives a tick. {@link Table tables}, {@link Globals} and {@link #random random
 * streams} declare themselves here while the rules are defined, and checksums, snapshots, dumps and
 * diffs all follow from that.
 */
public final class State extends StateData {
    // Names appear in paths such as pilots.hp:0, so they hold no punctuation.
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\p{N}_]{0,63}");

    private final long seed;
    private final TableStore streams;
    private @Nullable Schema schema;

    /** An empty state, whose random streams will all follow from the seed. */
    public State(long seed) {
        this.seed = seed;
        streams = addTable("random", TableKind.FIXED, 1);
    }

    /** Declares a stream that depends only on the seed and its name, so drawing from one never shifts another. */
    public RandomStream random(String name) {
        long stream = name.chars().asLongStream().reduce(0, ColumnHasher::fold);
        return new RandomStream(addLongs(streams, name, ColumnType.BITS), ColumnHasher.fold(stream, seed), stream);
    }

    /** What has been declared. The first call ends the declarations. */
    @Override
    public Schema schema() {
        if (schema == null) {
            schema = new Schema(Arrays.stream(tables).map(TableStore::schema).toList());
        }
        return schema;
    }

    /** A new copy of the state. To copy without allocating, keep it and use {@link #saveTo}. */
    public Snapshot snapshot() {
        var snapshot = new Snapshot(schema());
        saveTo(snapshot);
        return snapshot;
    }

    /** Overwrites a snapshot that has this state's schema. */
    public void saveTo(Snapshot snapshot) {
        snapshot.adoptSchemaOf(this);
        snapshot.copyFrom(this);
    }

    /** Takes every value from a snapshot that has this state's schema, from this simulation or another. For a
     * simulation's state, call its own {@code restore}, which also updates what it derives. */
    public void restore(Snapshot snapshot) {
        snapshot.adoptSchemaOf(this);
        copyFrom(snapshot);
    }

    /** Takes every value from another state with the same schema. */
    public void restore(State other) {
        requireSameSchema(other);
        schema = other.schema();
        copyFrom(other);
    }

    /** Adds the checksum to the {@link #chain} and returns the checksum. A simulation does this after each row. */
    public long extendChain() {
        long checksum = checksum();
        chain = ColumnHasher.fold(chain, checksum);
        return checksum;
    }

    /**
     * Corrupts one value, as a drill for desync reports. In a list it changes the first value, or gives
     * an empty list a zero.
     *
     * @return false if the table has no such row now
     * @throws IllegalArgumentException unless the game or the library declared such a column
     */
    public boolean flipLowestBit(ColumnName name, int row) {
        for (TableStore table : tables) {
            for (Column column : table.columns) {
                // The bookkeeping columns are left out: with one of those wrong, a state cannot even be stored.
                if (table.name.equals(name.table())
                        && column.schema.name().equals(name.column())
                        && !name.column().startsWith("$")) {
                    return table.flipLowestBit(column, row);
                }
            }
        }
        throw new IllegalArgumentException("The state has no column " + name + ".");
    }

    /** Overwrites every row that is not in use, as a drill: no checksum covers those, so no rule may read them. */
    public void fillUnusedRows(int junk) {
        for (TableStore table : tables) {
            for (Column column : table.columns) {
                column.fillFrom(table.rows, junk);
            }
        }
    }

    /**
     * A copy of a column's value in each row in use, for tools; of a list, its size.
     *
     * @param table an index into {@link Schema#tables}
     * @param column an index into {@link TableSchema#columns}
     */
    public long[] values(int table, int column) {
        Column source = tables[table].columns[column];
        return IntStream.range(0, tables[table].rows)
                .mapToLong(row -> source.get(row * source.width))
                .toArray();
    }

    /** The handle of each live row of a table, by its index in {@link Schema#tables}; none unless it has slots. */
    public int[] handles(int table) {
        if (tables[table].kind != TableKind.SLOTS) {
            return new int[0];
        }
        var slots = new Slots(tables[table]);
        return IntStream.range(0, tables[table].rows)
                .filter(slots::isLive)
                .map(slots::handleOf)
                .toArray();
    }

    TableStore addTable(String name, TableKind kind, int capacity) {
        requireDeclarable(name);
        if (Arrays.stream(tables).anyMatch(table -> table.name.equals(name))) {
            throw new IllegalArgumentException("A table named " + name + " is already declared");
        }
        var table = new TableStore(name, kind, capacity);
        tables = Arrays.copyOf(tables, tables.length + 1);
        tables[tables.length - 1] = table;
        return table;
    }

    int[] addInts(TableStore table, ColumnSchema column) {
        requireDeclarable(column.name());
        return ((Column.Ints) table.addColumn(column)).values;
    }

    long[] addLongs(TableStore table, String name, ColumnType type) {
        requireDeclarable(name);
        return ((Column.Longs) table.addColumn(new ColumnSchema(name, type, 0, List.of()))).values;
    }

    private void requireDeclarable(String name) {
        if (schema != null) {
            throw new IllegalStateException("It is too late to declare " + name + "; declare state in Game.define");
        }
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException(
                    "'" + name + "' is not a name: use a letter, then up to 63 letters, digits or underscores");
        }
    }
}
