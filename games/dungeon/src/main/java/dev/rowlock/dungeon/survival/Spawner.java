package dev.rowlock.dungeon.survival;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.State;
import dev.rowlock.sim.state.Table;

/** Puts enemies into the arena, at a distance from the pilots and as strong as the time calls for. */
public final class Spawner {
    private static final int PLACES_TRIED = 8;

    /** Times the most health that content can give an enemy, this still fits an {@code int}. */
    private static final int MAX_FACTOR = Fixed.of(100);

    private final SurvivalSpec spec;
    private final Run run;
    private final Arena arena;
    private final Pilots pilots;
    private final Enemies enemies;
    private final RandomStream random;

    /** Declares the random stream for places. */
    public Spawner(State state, SurvivalSpec spec, Run run, Arena arena, Pilots pilots, Enemies enemies) {
        this.spec = spec;
        this.run = run;
        this.arena = arena;
        this.pilots = pilots;
        this.enemies = enemies;
        random = state.random("spawns");
    }

    /** How many pilots new enemies would face: none once the run is over. */
    int opponents() {
        return run.isOver() ? 0 : pilots.livingCount();
    }

    /** A factor of 1, plus a share for each opponent after the first. */
    int partyFactor(int sharePerExtraPilot) {
        return Fixed.ONE + sharePerExtraPilot * (opponents() - 1);
    }

    /** The product of two factors on health or damage, up to the limit. */
    static int compound(long factor, int by) {
        return (int) Math.min((Math.min(factor, MAX_FACTOR) * by) >> Fixed.FRACTION_BITS, MAX_FACTOR);
    }

    /** Returns the new enemy's row, or {@link Table#NO_ROW}. There must be {@link #opponents}. */
    int spawn(int kind, int healthFactor) {
        int enemy = enemies.spawn(kind, 0, 0, healthFactor);
        if (enemy != Table.NO_ROW) {
            place(enemy);
            enemies.power[enemy] = run.damageFactor.get();
            enemies.cooldownTicks[enemy] = random.between(Ticks.PER_SECOND, 2 * Ticks.PER_SECOND);
        }
        return enemy;
    }

    private void place(int enemy) {
        long leastMisfit = Long.MAX_VALUE;
        for (int attempt = 0; attempt < PLACES_TRIED; attempt++) {
            boolean eastWest = attempt % 2 == 0;
            int x = eastWest ? arena.alongLane(random) : arena.acrossLane(random);
            int y = eastWest ? arena.acrossLane(random) : arena.alongLane(random);
            long misfit = misfit(x, y);
            if (misfit < leastMisfit) {
                leastMisfit = misfit;
                enemies.x[enemy] = x;
                enemies.y[enemy] = y;
            }
        }
    }

    /** Least just past the spawn distance. Any place that is too near is worse than any that is too far. */
    private long misfit(int x, int y) {
        long distanceSquared = pilots.distanceSquared(pilots.nearestLiving(x, y), x, y);
        boolean tooNear = distanceSquared < Fixed.square(spec.spawnDistance());
        return tooNear ? Long.MAX_VALUE - 1 - distanceSquared : distanceSquared;
    }
}
