package dev.rowlock.dungeon.attack;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.sim.Derived;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Cone;
import dev.rowlock.sim.space.Grid;
import dev.rowlock.sim.space.Hits;
import dev.rowlock.sim.space.Ray;
import dev.rowlock.sim.space.Sweep;
import dev.rowlock.sim.space.TileMap;

/**
 * Finds the foes that a pilot's attack can reach from a point, nearest first. Each search starts where {@link #from}
 * last said, and replaces the last one's finds.
 */
final class Sights {
    /** An attack is pitched at a foe whose edge is at most this far beside its line. */
    private static final int PITCH_SEEK_RADIUS = Fixed.ratio(3, 2);

    private final Enemies enemies;
    private final Grid grid;
    private final TileMap map;
    private final Land land;

    @Derived
    private final Hits hits;

    @Derived
    private final int[] found;

    @Derived
    private int pilot, x, y, z;

    Sights(Core core) {
        enemies = core.enemies;
        grid = core.enemyGrid;
        map = core.stage.map;
        land = core.stage.land;
        hits = new Hits(enemies.capacity());
        found = new int[enemies.capacity()];
    }

    /** Says whose attack the next searches are for, and where it starts. */
    Sights from(int attacker, int atX, int atY, int atZ) {
        pilot = attacker;
        x = atX;
        y = atY;
        z = atZ;
        return this;
    }

    /** Aim has no height, so an attack climbs or dives at the foe in sight that is nearest its line, if there is one. */
    int slopeAlong(int angle, int range) {
        if (land.isFlat()) {
            return 0;
        }
        int slope = 0;
        int leastGap = Integer.MAX_VALUE;
        int count = beside(angle, range, PITCH_SEEK_RADIUS, found.length);
        for (int i = 0; i < count; i++) {
            int enemy = enemy(i);
            int toX = enemies.x[enemy] - x;
            int toY = enemies.y[enemy] - y;
            int along = Polar.x(angle, toX) + Polar.y(angle, toY);
            int gap = Math.max(Math.abs(Polar.x(angle, toY) - Polar.y(angle, toX)) - enemies.radius[enemy], 0);
            if (along > 0 && gap < leastGap) {
                leastGap = gap;
                slope = slopeTo(enemy);
            }
        }
        return slope;
    }

    /** What an attack must gain with each tile to meet an enemy's height. */
    int slopeTo(int enemy) {
        return land.slope(z, enemies.z[enemy], Fixed.length(enemies.x[enemy] - x, enemies.y[enemy] - y));
    }

    /** How far a ray goes before a wall, the ground or a platform, or {@code range} if it meets none. */
    int reach(int angle, int slope, int range) {
        int length = Ray.toWall(map, x, y, angle, range);
        int cover = land.cover(x, y, z, Polar.x(angle, length), Polar.y(angle, length), Fixed.mul(slope, length));
        return cover == Sweep.MISS ? length : Fixed.mul(length, cover);
    }

    /** Finds up to {@code limit} foes that a ray touches, and returns how many. It does not look at walls. */
    int alongRay(int angle, int slope, int length, int radius, int limit) {
        Ray.cast(grid, x, y, angle, length, radius, hits);
        int dx = Polar.x(angle, length);
        int dy = Polar.y(angle, length);
        int count = 0;
        for (int hit = 0; hit < hits.size() && count < limit; hit++) {
            if (isMetBy(hits.row(hit), dx, dy, Fixed.mul(slope, length))) {
                found[count++] = hit;
            }
        }
        return count;
    }

    /** Whether a row is a foe, out of cover, and at the height at which a move from here passes it. */
    boolean isMetBy(int enemy, int dx, int dy, int dz) {
        if (!enemies.isFoeOf(enemy, pilot)) {
            return false;
        }
        int toX = enemies.x[enemy] - x;
        int toY = enemies.y[enemy] - y;
        int passingZ = dz == 0 ? z : z + Fixed.mul(dz, shareToward(toX, toY, dx, dy));
        return Land.meets(passingZ, enemies.z[enemy]) && isUncovered(enemy);
    }

    /** Finds up to {@code limit} foes at any height, near a line and out of cover, and returns how many. */
    int beside(int angle, int range, int radius, int limit) {
        Ray.cast(grid, x, y, angle, Ray.toWall(map, x, y, angle, range), radius, hits);
        int count = 0;
        for (int hit = 0; hit < hits.size() && count < limit; hit++) {
            if (enemies.isFoeOf(hits.row(hit), pilot) && isUncovered(hits.row(hit))) {
                found[count++] = hit;
            }
        }
        return count;
    }

    /** Finds up to {@code limit} foes in sight in a cone, at most {@code rise} above or below, and returns how many. */
    int inCone(int angle, int spread, int range, int rise, int limit) {
        Cone.find(grid, x, y, angle, spread, range, hits);
        int count = 0;
        for (int hit = 0; hit < hits.size() && count < limit; hit++) {
            int enemy = hits.row(hit);
            if (enemies.isFoeOf(enemy, pilot)
                    && Math.abs(enemies.z[enemy] - z) <= rise
                    && land.sees(x, y, z, enemies.x[enemy], enemies.y[enemy], enemies.z[enemy])) {
                found[count++] = hit;
            }
        }
        return count;
    }

    /** Like {@link #inCone}, in every direction, and as far up and down as along. */
    int around(int range, int limit) {
        return inCone(0, Fixed.HALF_TURN, range, range, limit);
    }

    int enemy(int index) {
        return hits.row(found[index]);
    }

    int distance(int index) {
        return hits.distance(found[index]);
    }

    private boolean isUncovered(int enemy) {
        return land.cover(x, y, z, enemies.x[enemy] - x, enemies.y[enemy] - y, enemies.z[enemy] - z) == Sweep.MISS;
    }

    /** How much of a move brings it nearest to a point. */
    private static int shareToward(int toX, int toY, int dx, int dy) {
        int length = Math.max(Fixed.length(dx, dy), 1);
        long along = ((long) toX * dx + (long) toY * dy) / length;
        return Fixed.div((int) Math.max(0, Math.min(along, length)), length);
    }
}
