package dev.rowlock.sim.state;

/**
 * Names a column of a state, or one of the counters that every table keeps.
 *
 * @param table the table's name
 * @param column the column's or counter's name
 */
public record ColumnName(String table, String column) {
    @Override
    public String toString() {
        return table + "." + column;
    }
}
