package dev.rowlock.sim.state;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the values in which two states of one schema differ. */
final class StateDiff {
    private StateDiff() {}

    static Stream<Difference> between(List<TableStore> left, List<TableStore> right) {
        return IntStream.range(0, left.size())
                .boxed()
                .flatMap(i -> Stream.concat(inCounters(left.get(i), right.get(i)), inRows(left.get(i), right.get(i))));
    }

    private static Stream<Difference> inCounters(TableStore table, TableStore other) {
        int[] left = table.counters();
        int[] right = other.counters();
        return IntStream.range(0, left.length)
                .filter(i -> left[i] != right[i])
                .mapToObj(i -> new Difference(
                        table.name,
                        Table.NO_ROW,
                        TableStore.COUNTER_NAMES.get(i),
                        Integer.toString(left[i]),
                        Integer.toString(right[i])));
    }

    // Rows that only one side has are covered by the difference in $rows.
    private static Stream<Difference> inRows(TableStore table, TableStore other) {
        int rows = Math.min(table.rows, other.rows);
        return IntStream.range(0, table.columns.length)
                .boxed()
                .flatMap(i -> inColumn(table.name, table.columns[i], other.columns[i], rows));
    }

    private static Stream<Difference> inColumn(String table, Column left, Column right, int rows) {
        return IntStream.range(0, rows)
                .filter(row -> differ(left, right, row))
                .mapToObj(row -> new Difference(
                        table, row, left.schema.name(), StateDump.cell(left, row), StateDump.cell(right, row)));
    }

    private static boolean differ(Column left, Column right, int row) {
        for (int i = row * left.width; i < (row + 1) * left.width; i++) {
            if (left.get(i) != right.get(i)) {
                return true;
            }
        }
        return false;
    }
}
