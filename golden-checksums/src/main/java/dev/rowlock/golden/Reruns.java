package dev.rowlock.golden;

import dev.rowlock.golden.Take.Suspicion;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.Verdict;
import dev.rowlock.net.replay.Verifier;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Plays a take again from its start. */
final class Reruns {
    private static final Suspicion AGAIN = new Suspicion(
            "On a second run of the same rows",
            "Look for a clock, unseeded randomness, hash order, a mutable static or rules that depend on their helper.");
    private static final Suspicion INTERLEAVED = new Suspicion(
            "With another simulation running in between",
            "Look for a mutable static, or a mutable field of the Game itself.");
    private static final Suspicion FROM_FILE = new Suspicion(
            "Played back from a replay", "The rules must depend on nothing but the values in their setup and rows.");

    private Reruns() {}

    /** The take had no helper. This run's does every job at once. */
    static void again(Take<?> take) {
        Simulation<?> simulation = new Simulation<>(take.tape.game, take.tape.setup, Runnable::run);
        for (int row = 0; row < take.rows(); row++) {
            take.follow(simulation, row, AGAIN);
        }
    }

    static void interleaved(Take<?> take, Setup otherSetup) {
        Simulation<?> simulation = take.newSimulation();
        Simulation<?> other = new Simulation<>(take.tape.game, otherSetup);
        var cast = new Cast(other, take.newRandom());
        cast.seat(Math.min(2, other.game().maxPilots()), Script.Style.MASH);
        for (int row = 0; row < take.rows(); row++) {
            take.run(row, "The other simulation", () -> other.apply(cast.nextRow()));
            take.follow(simulation, row, INTERLEAVED);
        }
    }

    static void fromFile(Take<?> take) throws IOException, ReplayException {
        Path file = Files.createTempFile("rowlock", ".replay");
        try {
            take.tape.save(file, take.rows());
            var played = new AtomicInteger();
            ReplayFiles.play(
                    file,
                    take.tape.game,
                    (simulation, row) -> take.requireState(simulation, played.getAndIncrement(), FROM_FILE));
            Verdict verdict = Verifier.cold(List.of(take.tape.game), 1).verify(file);
            if (verdict.status() != Verdict.Status.OK) {
                throw take.finding(take.rows() - 1, verdict.message().replace(file.toString(), "The replay"));
            }
        } finally {
            Files.delete(file);
        }
    }
}
