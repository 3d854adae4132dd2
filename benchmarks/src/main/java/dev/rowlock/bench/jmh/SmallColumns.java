package dev.rowlock.bench.jmh;

import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.Snapshot;
import dev.rowlock.sim.state.State;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The fixed cost of a column, in a state of 400 that all have the same few rows and never change. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class SmallColumns extends Defaults {
    private static final int TABLES = 40;
    private static final int COLUMNS = 10;

    @Param({"0", "1", "8", "64"})
    public int rows;

    private final State state = new State(1);
    private Snapshot snapshot;

    @Setup
    public void declare() {
        for (int table = 0; table < TABLES; table++) {
            new Filled(state, "table" + table, rows);
        }
        snapshot = state.snapshot();
    }

    @Benchmark
    public long checksum() {
        return state.checksum();
    }

    @Benchmark
    public void save() {
        state.saveTo(snapshot);
    }

    @Benchmark
    public void restore() {
        state.restore(snapshot);
    }

    private static final class Filled extends DenseTable {
        Filled(State state, String name, int rows) {
            super(state, name, rows + 1);
            for (int row = 0; row < rows; row++) {
                add();
            }
            for (int column = 0; column < COLUMNS; column++) {
                Arrays.setAll(integer("column" + column), row -> row * row + 1);
            }
        }
    }
}
