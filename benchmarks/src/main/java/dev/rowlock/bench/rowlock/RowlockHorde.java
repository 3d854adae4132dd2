package dev.rowlock.bench.rowlock;

import dev.rowlock.bench.workload.Rewindable;
import dev.rowlock.bench.workload.Size;
import dev.rowlock.bench.workload.Workload;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.Snapshot;

/** Drives the game through a {@link Simulation}, as a match does. */
public final class RowlockHorde implements Rewindable {
    private final Size size;
    private final Simulation<Score> simulation;
    private final Snapshot snapshot;
    private final Row row = new Row();

    /** Stands at tick 0. */
    public RowlockHorde(Size size, Helper helper) {
        this.size = size;
        var game = new HordeGame(size);
        simulation = new Simulation<>(game, Setup.of(game, Workload.SEED), helper);
        snapshot = simulation.state().snapshot();
    }

    /** Another horde that stands where this one does, and has no helper. */
    public RowlockHorde copyOnOneThread() {
        var copy = new RowlockHorde(size, Helper.NONE);
        copy.simulation.copyFrom(simulation);
        return copy;
    }

    /** The run itself, for timing its systems. */
    public Simulation<?> simulation() {
        return simulation;
    }

    @Override
    public void tick() {
        simulation.predict(row);
    }

    @Override
    public long frame() {
        simulation.apply(row);
        save();
        return simulation.checksum();
    }

    @Override
    public void save() {
        simulation.state().saveTo(snapshot);
    }

    @Override
    public void restore() {
        simulation.restore(snapshot);
    }

    @Override
    public Tally tally() {
        Score score = simulation.world();
        return new Tally(score.enemyHits.get(), score.playerHits.get(), score.deaths.get());
    }
}
