package dev.rowlock.dungeon.survival;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.measure.Factors;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.Table;

/** Puts enemies into the arena, at a distance from the pilots and as strong as the time calls for. */
final class Spawner {
    private static final int PLACES_TRIED = 8;

    private final SurvivalSpec spec;
    private final Run run;
    private final Arena arena;
    private final Foes foes;
    private final Pilots pilots;
    private final Enemies enemies;
    private final RandomStream random;

    /** Declares the random stream for places. */
    Spawner(Core core, Foes foes, SurvivalSpec spec, Run run, Arena arena) {
        this.spec = spec;
        this.run = run;
        this.arena = arena;
        this.foes = foes;
        pilots = core.pilots;
        enemies = core.enemies;
        random = core.rules.state().random("spawns");
    }

    /** The number of a kind that is named at some place in the mode's file, which is blamed if it cannot be killed. */
    int resolve(String place, String id) {
        int kind = enemies.kinds.resolve(SurvivalSpec.FILE, place, id);
        if (!enemies.breedOfKind(kind).isHostile()) {
            throw new ContentException(SurvivalSpec.FILE, place, "the enemy \"" + id + "\" cannot be killed");
        }
        return kind;
    }

    /** How many pilots new enemies would face: none once the run is over. */
    int opponents() {
        return run.isOver() ? 0 : pilots.livingCount();
    }

    /** A factor of 1, plus a share for each opponent after the first. */
    int partyFactor(int sharePerExtraPilot) {
        return Factors.rising(sharePerExtraPilot, opponents() - 1);
    }

    /** Returns the new enemy's row, or {@link Table#NO_ROW}. There must be {@link #opponents}. */
    int spawn(int kind) {
        return sendIn(foes.spawn(kind, 0, 0));
    }

    int spawnBoss(int kind, int healthFactor) {
        return sendIn(foes.spawnBoss(kind, 0, 0, healthFactor));
    }

    private int sendIn(int enemy) {
        if (enemy != Table.NO_ROW) {
            place(enemy);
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
