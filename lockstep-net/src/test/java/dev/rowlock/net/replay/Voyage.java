package dev.rowlock.net.replay;

import dev.rowlock.net.match.Ending;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Row;
import java.nio.file.Path;
import java.util.Random;

/** Stands in for a match of {@link Drift}: it makes up two pilots' rows, applies them and tells an observer. */
final class Voyage {
    static final long SEED = 42;
    static final int CHECKSUM_TICKS = 30;
    static final int HOP_TICKS = 25;
    static final Ending FINISHED = new Ending(Ending.Reason.FINISHED, "The match is over.");

    final Simulation<Drift.Boats> simulation;
    final Row row = new Row();

    private final Random hands = new Random(SEED);
    private final long[] steering = new long[2];
    private RowObserver observer = (unused, ignored) -> {};
    private int sequence;

    Voyage(Drift game) {
        simulation = new Simulation<>(game, Setup.of(game, SEED).withOption("sea", "rough"));
    }

    /** Records a whole match offline, and returns its final checksum. */
    static long record(Path file, Drift game, int ticks) throws ReplayException {
        try (var recorder = Recorder.replace(file, Recorder.Mode.OFFLINE)) {
            Voyage voyage = new Voyage(game).watchedBy(recorder).board().sail(ticks);
            recorder.onEnd(FINISHED);
            return voyage.simulation.checksum();
        }
    }

    Voyage watchedBy(RowObserver watcher) {
        observer = watcher;
        watcher.onStart(simulation);
        return this;
    }

    Voyage board() {
        return hold(simulation.matchCommands().join(0, 100, "Left"), Command.HOST)
                .hold(simulation.matchCommands().join(1, -101, "Right \u26f5"), Command.HOST);
    }

    Voyage hold(Command command, int sender) {
        row.resetAsHold();
        row.commands().add(command, sender);
        apply();
        return publish();
    }

    Voyage sail(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tickUnseen();
            publish();
        }
        return this;
    }

    /** Plays a tick that the observer has yet to be told of. */
    void tickUnseen() {
        row.resetAsTick();
        for (int pilot = 0; pilot < steering.length; pilot++) {
            if (hands.nextInt(4) == 0) {
                steering[pilot] = hands.nextInt() & Drift.STEER_MASK;
            }
            boolean hops = pilot == 1 && (simulation.tick() + 1) % HOP_TICKS == 0;
            row.setInput(pilot, steering[pilot] | (hops ? Drift.HOP_BIT : 0));
        }
        apply();
    }

    Voyage publish() {
        observer.onRow(simulation, row);
        return this;
    }

    private void apply() {
        simulation.apply(row);
        row.setAddress(0, ++sequence, simulation.tick());
        if (!row.isTick() || simulation.tick() % CHECKSUM_TICKS == 0) {
            row.setChecksum(simulation.checksum(), simulation.state().chain());
        }
    }
}
