package dev.rowlock.cli.rerun;

/**
 * Names one value of a state, in a type that both sides of the isolation share.
 *
 * @param index the row, or -1 for one of the table's own counters
 */
public record Place(String table, int index, String column) {
    @Override
    public String toString() {
        return table + (index < 0 ? "" : "[" + index + "]") + "." + column;
    }
}
