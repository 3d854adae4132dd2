package dev.rowlock.sim.profile;

import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.RowLists;
import dev.rowlock.sim.state.State;

/**
 * The last character to leave each seat, as it left. Its player saves it from here, at the next agreed checksum or on
 * coming back. The table is dense so that it costs nothing until somebody has left.
 */
final class Departures extends DenseTable {
    private final int[] seat = integer("seat");
    private final RowLists values;

    Departures(State state, int sheetLength) {
        super(state, "departures", Row.MAX_PILOTS);
        values = list("sheet", ColumnType.INTEGER, sheetLength);
    }

    void keep(int pilot, Sheet sheet) {
        forget(pilot);
        int row = add();
        seat[row] = pilot;
        for (int value : sheet.values) {
            values.add(row, value);
        }
    }

    boolean read(int pilot, Sheet sheet) {
        int row = find(pilot);
        for (int i = 0; row != NO_ROW && i < sheet.values.length; i++) {
            sheet.values[i] = values.get(row, i);
        }
        return row != NO_ROW;
    }

    void forget(int pilot) {
        int row = find(pilot);
        if (row != NO_ROW) {
            remove(row);
        }
    }

    private int find(int pilot) {
        for (int row = 0; row < size(); row++) {
            if (seat[row] == pilot) {
                return row;
            }
        }
        return NO_ROW;
    }
}
