package dev.rowlock.sim.state;

/**
 * One value that two states disagree on.
 *
 * @param table the table's name
 * @param index the row, or {@link Table#NO_ROW} for one of the table's own counters
 * @param column the column's or counter's name
 * @param left the first state's value, in the column's units
 * @param right the second state's value
 */
public record Difference(String table, int index, String column, String left, String right) {
    @Override
    public String toString() {
        return table + (index == Table.NO_ROW ? "" : "[" + index + "]") + "." + column + ": " + left + " vs " + right;
    }
}
