package dev.rowlock.bench.dungeon;

import dev.rowlock.bench.measure.Stopwatch;
import dev.rowlock.dungeon.DungeonGame;
import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.StepObserver;
import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.input.Row;
import java.util.Collections;
import java.util.concurrent.TimeUnit;

/** A match of bots on one machine, with no clock. */
final class Bots implements AutoCloseable {
    static final DungeonGame GAME = new DungeonGame();
    static final int TICKS_A_MINUTE = 60 * GAME.tickRate();

    private static final long SEED = 7;
    private static final long TICK_NANOS = TimeUnit.SECONDS.toNanos(1) / GAME.tickRate();

    final Match<World> match;
    private long nowNanos;
    private double rowStartMicros;
    private double rowMicros;

    Bots(Setup setup, int pilots, Helper helper) {
        match = Match.solo(
                GAME,
                setup,
                seating(pilots).helper(helper).observer((simulation, row) -> rowMicros = sinceRowStartMicros()));
        match.simulation().observe(new StepObserver() {
            @Override
            public void beforeRow(Row row) {
                rowStartMicros = Stopwatch.nowMicros();
            }

            @Override
            public void afterStep(int step) {}
        });
        tick();
    }

    /** The built-in content and one seed, so that every run measures the same match. */
    static Setup setup(String mode) {
        return Setup.of(GAME, SEED).withOption(Mode.OPTION.name(), mode);
    }

    static MatchConfig seating(int pilots) {
        return new MatchConfig()
                .localPilots(Collections.nCopies(pilots, "").toArray(String[]::new))
                .autopilot(true);
    }

    /** Plays through any hold and one tick. Returns the microseconds of its systems and checksum, without the bots'. */
    double tick() {
        for (int before = match.tick(); match.tick() == before; nowNanos += TICK_NANOS) {
            if (match.isOver()) {
                throw new IllegalStateException(match.ending().orElseThrow().toString());
            }
            match.poll(nowNanos);
        }
        return rowMicros;
    }

    @Override
    public void close() {
        match.close();
    }

    private double sinceRowStartMicros() {
        return Stopwatch.nowMicros() - rowStartMicros;
    }
}
