package dev.rowlock.cli.replays;

import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.ColumnSchema;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.StateData;
import dev.rowlock.sim.state.TableSchema;
import tools.jackson.core.JsonGenerator;

/** Writes values for {@code --json}: a single count or length as a number, and all else as it prints. */
final class StateJson {
    private StateJson() {}

    /** Writes a property with the table's name, holding an object for each row. */
    static void writeTable(StateData state, TableSchema table, JsonGenerator json) {
        json.writeArrayPropertyStart(table.name());
        int rows = Integer.parseInt(
                state.cell(new ColumnName(table.name(), "$rows"), 0).value());
        for (int row = 0; row < rows; row++) {
            json.writeStartObject();
            for (ColumnSchema column : table.columns()) {
                writeValue(
                        column,
                        state.cell(new ColumnName(table.name(), column.name()), row)
                                .value(),
                        json);
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    static void writeValue(ColumnSchema column, String printed, JsonGenerator json) {
        json.writeName(column.name());
        if (column.listCapacity() == 0 && (column.type() == ColumnType.INTEGER || column.type() == ColumnType.FIXED)) {
            json.writeNumber(printed);
        } else {
            json.writeString(printed);
        }
    }
}
