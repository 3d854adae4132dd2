package dev.rowlock.sim.state;

import java.util.List;
import java.util.StringJoiner;

/** Prints state as text. */
final class StateDump {
    private StateDump() {}

    static String of(List<TableStore> tables) {
        var text = new StringBuilder();
        for (TableStore table : tables) {
            text.append(table.name);
            if (table.kind != TableKind.FIXED) {
                int[] counters = table.counters();
                for (int i = 0; i < counters.length; i++) {
                    text.append(' ')
                            .append(TableStore.COUNTER_NAMES.get(i))
                            .append('=')
                            .append(counters[i]);
                }
            }
            text.append('\n');
            for (int row = 0; row < table.rows && table.columns.length > 0; row++) {
                text.append("  [").append(row).append(']');
                for (Column column : table.columns) {
                    text.append(' ').append(column.schema.name()).append('=').append(cell(column, row));
                }
                text.append('\n');
            }
        }
        return text.toString();
    }

    static String cell(Column column, int row) {
        int start = row * column.width;
        if (column.width == 1) {
            return column.schema.format(column.get(start));
        }
        var list = new StringJoiner(",", "[", "]");
        for (int position = 1; position <= column.get(start); position++) {
            list.add(column.schema.format(column.get(start + position)));
        }
        return list.toString();
    }
}
