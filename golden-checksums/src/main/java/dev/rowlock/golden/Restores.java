package dev.rowlock.golden;

import dev.rowlock.golden.Take.Suspicion;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.state.Snapshot;
import java.util.ArrayList;
import java.util.SplittableRandom;

/** Interrupts a take with snapshots, which carry declared state and nothing else. */
final class Restores {
    private static final int MEAN_VISIT_ROWS = 40;
    private static final int STAYER_SPACING = 8;
    private static final int MAX_ROLLBACK_ROWS = 12;

    private static final Suspicion WARM =
            new Suspicion("With no restore at all", "The same rows must give the same state; mend that first.");
    private static final Suspicion ANOTHER_FUTURE = new Suspicion(
            "Restored into a simulation that had played other rows",
            "Derived data must be rebuilt whenever the state that it was built from differs.");
    private static final Suspicion ROLLED_BACK = new Suspicion(
            "After a rollback", "Something outside the declared state remembers the rows that were undone.");

    private Restores() {}

    /** As late joiners do. Visitors come and go, and a few stay to the end, so that a slow fault shows too. */
    static void intoFreshSimulations(Take<?> take) {
        SplittableRandom random = take.newRandom();
        Simulation<?> warm = take.newSimulation();
        Latecomer visitor = Latecomer.joining(take, warm);
        var stayers = new ArrayList<Latecomer>();
        int nextStayerRow = 1;
        for (int row = 0; row < take.rows(); row++) {
            if (row == nextStayerRow) {
                stayers.add(Latecomer.joining(take, warm));
                nextStayerRow *= STAYER_SPACING;
            }
            if (Luck.oneIn(random, MEAN_VISIT_ROWS)) {
                visitor = Latecomer.joining(take, warm);
            }
            take.follow(warm, row, WARM);
            take.follow(visitor.simulation, row, visitor.suspicion);
            for (Latecomer stayer : stayers) {
                take.follow(stayer.simulation, row, stayer.suspicion);
            }
        }
    }

    /** Before every row, scrambles the derived data by playing a row of another match with the same setup. */
    static void intoAnotherFuture(Take<?> take) {
        Simulation<?> simulation = take.newSimulation();
        Snapshot here = simulation.state().snapshot();
        Snapshot elsewhere = simulation.state().snapshot();
        var cast = new Cast(simulation, take.newRandom());
        cast.seat(Math.min(2, simulation.game().maxPilots()), Script.Style.STEER);
        for (int row = 0; row < take.rows(); row++) {
            simulation.state().saveTo(here);
            simulation.restore(elsewhere);
            take.run(row, "The other future", () -> simulation.apply(cast.nextRow()));
            simulation.state().saveTo(elsewhere);
            simulation.restore(here);
            take.follow(simulation, row, ANOTHER_FUTURE);
        }
    }

    /** As prediction does: runs ahead on the right rows or on guessed ones, goes back, and runs the right ones. */
    static void rollingBack(Take<?> take) {
        SplittableRandom random = take.newRandom();
        Simulation<?> simulation = take.newSimulation();
        Snapshot confirmed = simulation.state().snapshot();
        var guessers = new Cast(simulation, random.split());
        for (int row = 0; row < take.rows(); ) {
            int end = Math.min(row + 1 + random.nextInt(MAX_ROLLBACK_ROWS), take.rows());
            boolean guessesRight = random.nextBoolean();
            simulation.state().saveTo(confirmed);
            for (int ahead = row; ahead < end; ahead++) {
                if (guessesRight) {
                    take.follow(simulation, ahead, ROLLED_BACK);
                } else {
                    take.run(ahead, "A guessed row", () -> simulation.apply(guessers.nextRow()));
                }
            }
            simulation.restore(confirmed);
            for (; row < end; row++) {
                take.follow(simulation, row, ROLLED_BACK);
            }
        }
    }

    private record Latecomer(Simulation<?> simulation, Suspicion suspicion) {
        static Latecomer joining(Take<?> take, Simulation<?> warm) {
            Simulation<?> cold = take.newSimulation();
            cold.restore(warm.state().snapshot());
            return new Latecomer(
                    cold,
                    new Suspicion(
                            "Restored into a fresh simulation at tick " + warm.tick(),
                            "Something that outlives a tick is not declared as state."));
        }
    }
}
