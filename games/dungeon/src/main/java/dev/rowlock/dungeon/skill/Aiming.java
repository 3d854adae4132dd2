package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.Derived;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Ray;
import dev.rowlock.sim.state.Table;
import java.util.function.IntPredicate;

/** Finds the spot that a pilot aims at: the first foe in sight beside the aim, or else the wall or the end of a reach. */
final class Aiming {
    /** A foe may be this far beside the aim. */
    private static final int SEEK_RADIUS = Fixed.ONE;
    /** How far the spot stays from a wall, inside which it would reach nobody. */
    private static final int WALL_GAP = Fixed.ONE / 4;

    /** The last search's find. */
    @Derived
    int x, y, z, distance;

    private final Core core;
    private final Pilots pilots;
    private final Enemies enemies;
    private final IntPredicate isSeen = this::isSeen;

    /** An argument to {@link #isSeen}, set before each search. */
    @Derived
    private int seeker;

    Aiming(Core core) {
        this.core = core;
        pilots = core.pilots;
        enemies = core.enemies;
    }

    void find(int pilot, int reach) {
        seeker = pilot;
        int fromX = pilots.x[pilot];
        int fromY = pilots.y[pilot];
        int aim = pilots.aim[pilot];
        distance = Fixed.clamp(Ray.toWall(core.stage.map, fromX, fromY, aim, reach + WALL_GAP) - WALL_GAP, 0, reach);
        int foe = core.enemyGrid.firstHit(
                fromX, fromY, Polar.x(aim, distance), Polar.y(aim, distance), SEEK_RADIUS, isSeen);
        if (foe != Table.NO_ROW) {
            distance = Math.min(Fixed.length(enemies.x[foe] - fromX, enemies.y[foe] - fromY), distance);
        }
        x = fromX + Polar.x(aim, distance);
        y = fromY + Polar.y(aim, distance);
        z = core.stage.land.footing(x, y, foe == Table.NO_ROW ? pilots.z[pilot] : enemies.z[foe]);
    }

    private boolean isSeen(int enemy) {
        return enemies.isFoeOf(enemy, seeker)
                && core.stage.land.sees(
                        pilots.x[seeker],
                        pilots.y[seeker],
                        pilots.z[seeker],
                        enemies.x[enemy],
                        enemies.y[enemy],
                        enemies.z[enemy]);
    }
}
