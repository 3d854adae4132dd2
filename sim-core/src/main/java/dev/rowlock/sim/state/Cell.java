package dev.rowlock.sim.state;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A view of one value or list in a state, found by name, for tools that explain desyncs. Games have no use for it. */
public final class Cell {
    final TableStore table;
    final @Nullable Column column;
    private final int position;

    /** With no column, the position is among the table's counters; otherwise it is a row. */
    private Cell(TableStore table, @Nullable Column column, int position) {
        this.table = table;
        this.column = column;
        this.position = position;
    }

    static Cell in(TableStore table, String name, int row) {
        for (Column column : table.columns) {
            if (column.schema.name().equals(name)) {
                return new Cell(table, column, Objects.checkIndex(row, table.capacity));
            }
        }
        if (!TableStore.COUNTER_NAMES.contains(name)) {
            throw new IllegalArgumentException("The table " + table.name + " has no column " + name + ".");
        }
        return new Cell(table, null, TableStore.COUNTER_NAMES.indexOf(name));
    }

    /** Whether the table has this row now. If not, the value is not state. */
    public boolean exists() {
        return column == null || position < table.rows;
    }

    /** The present value, in the column's units. */
    public String value() {
        return column == null ? Integer.toString(table.counters()[position]) : StateDump.cell(column, position);
    }

    /** The {@code int[]} or {@code long[]} that holds the whole column, row after row; empty for a counter. */
    public Optional<Object> array() {
        return Optional.ofNullable(column)
                .map(found -> found instanceof Column.Ints ints ? ints.values : ((Column.Longs) found).values);
    }

    /** How many elements of the {@link #array} each row takes. */
    public int width() {
        return column == null ? 1 : column.width;
    }
}
