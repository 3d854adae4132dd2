package dev.rowlock.golden;

import dev.rowlock.golden.Take.Suspicion;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.ColumnSchema;
import dev.rowlock.sim.state.Snapshot;
import dev.rowlock.sim.state.State;
import dev.rowlock.sim.state.TableSchema;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Shows that the checksum covers each value in a row in use, and that no other declared value matters. */
final class ChecksumCoverage {
    private static final int FLIPS_PER_TAKE = 4;
    private static final Suspicion UNUSED_ROWS = new Suspicion(
            "With junk in the rows that tables are not using",
            "No checksum or snapshot covers those rows, so the rules must not read past a table's size.");

    private ChecksumCoverage() {}

    static void check(Take<?> take) {
        SplittableRandom random = take.newRandom();
        Simulation<?> simulation = take.newSimulation();
        int flipEveryRows = take.rows() / FLIPS_PER_TAKE + 1;
        for (int row = 0; row < take.rows(); row++) {
            simulation.state().fillUnusedRows(random.nextInt());
            take.follow(simulation, row, UNUSED_ROWS);
            if ((take.rows() - 1 - row) % flipEveryRows == 0) {
                flipEachColumn(take, simulation.state(), row, random);
            }
        }
    }

    private static void flipEachColumn(Take<?> take, State state, int row, SplittableRandom random) {
        Snapshot original = state.snapshot();
        long checksum = original.checksum();
        List<TableSchema> tables = state.schema().tables();
        for (int table = 0; table < tables.size(); table++) {
            for (ColumnSchema column : tables.get(table).columns()) {
                var name = new ColumnName(tables.get(table).name(), column.name());
                int size = name.column().startsWith("$") ? 0 : state.values(table, 0).length;
                for (int index : endsAndOneBetween(size, random)) {
                    state.flipLowestBit(name, index);
                    if (state.checksum() == checksum) {
                        throw take.finding(
                                row,
                                "The checksum misses a change to row " + index + " of " + name + " at tick "
                                        + take.tickOf(row) + ". This is a fault in Rowlock.");
                    }
                    state.restore(original);
                }
            }
        }
    }

    private static int[] endsAndOneBetween(int size, SplittableRandom random) {
        return size == 0
                ? new int[0]
                : IntStream.of(0, random.nextInt(size), size - 1).distinct().toArray();
    }
}
