package dev.rowlock.cli.session;

import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A recorded match of two bots that passes a keyframe and ends just after a level-up, with each tick's checksum. */
public final class BotRun implements RowObserver {
    public static final Game<?> GAME = new GameLibrary().load(null);

    private static final int MIN_TICKS = 1900;
    private static final int TICKS_AFTER_LEVEL_UP = 20;

    private final Path file;
    private final List<Long> checksums = new ArrayList<>();
    private final List<Integer> holdTicks = new ArrayList<>();

    private BotRun(Path file) {
        this.file = file;
    }

    public static BotRun recordedIn(Path folder) throws ReplayException {
        var run = new BotRun(folder.resolve("bots.replay"));
        MatchConfig config = new MatchConfig().localPilots("Ann", "Bo").autopilot(true);
        try (Recorder recorder = Recorder.create(run.file, Recorder.Mode.OFFLINE);
                Match<?> match = Match.solo(
                        GAME, Setup.of(GAME, 5), config.observer(recorder).observer(run))) {
            for (long nowNanos = 0; !run.isLongEnough(); nowNanos += 10_000_000) {
                match.poll(nowNanos);
            }
        }
        return run;
    }

    public Path file() {
        return file;
    }

    public int lastTick() {
        return checksums.size() - 1;
    }

    public long checksumAt(int tick) {
        return checksums.get(tick);
    }

    /** The ticks at which someone had cards to choose from. */
    public List<Integer> holdTicks() {
        return holdTicks;
    }

    @Override
    public void onStart(Simulation<?> simulation) {
        checksums.add(simulation.checksum());
    }

    @Override
    public void onRow(Simulation<?> simulation, Row row) {
        if (row.isTick()) {
            checksums.add(simulation.checksum());
            if (simulation.isHolding()) {
                holdTicks.add(simulation.tick());
            }
        }
    }

    private boolean isLongEnough() {
        return lastTick() > MIN_TICKS && holdTicks.contains(lastTick() - TICKS_AFTER_LEVEL_UP);
    }
}
