package dev.rowlock.sim.space;

import static dev.rowlock.sim.math.Fixed.ONE;
import static dev.rowlock.sim.space.Sweep.MISS;

import dev.rowlock.sim.math.Fixed;

/** Finds where a moving circle first meets a wall, looking only at the tiles along its way. */
final class WallSweep {
    private final TileFlag walls;

    WallSweep(TileFlag walls) {
        this.walls = walls;
    }

    int firstContact(int x, int y, int dx, int dy, int radius) {
        return Tiles.boxIsClear(walls, x, y, dx, dy, radius) ? MISS : walk(x, y, dx, dy, radius);
    }

    /** Whether {@link #firstContact} would miss. Any contact will do, so it can take a whole line of tiles at a time. */
    boolean misses(int x, int y, int dx, int dy, int radius) {
        assert Sweep.isWithinReach(dx, dy, radius) : Sweep.BEYOND_REACH;
        int top = Tiles.first(y, dy, radius);
        int bottom = Tiles.last(y, dy, radius);
        int least = Math.min(dy, 0);
        int most = Math.max(dy, 0);
        long slope = dy == 0 ? 0 : (long) dx * ONE / dy;
        // The rounded slope strays by up to one step with each line.
        int margin = radius + bottom - top + 2;
        for (int tileY = top; tileY <= bottom; tileY++) {
            int above = tileY * ONE - y - radius;
            int below = above + ONE + 2 * radius;
            int enter = (int) ((slope * Fixed.clamp(above, least, most)) >> Fixed.FRACTION_BITS);
            int leave = (int) ((slope * Fixed.clamp(below, least, most)) >> Fixed.FRACTION_BITS);
            int across = dy == 0 ? dx : leave - enter;
            int left = Tiles.first(x + enter, across, margin);
            int right = Tiles.last(x + enter, across, margin);
            if (!walls.isClear(left, tileY, right, tileY) && hitsLine(left, right, tileY, x, y, dx, dy, radius)) {
                return false;
            }
        }
        return true;
    }

    private boolean hitsLine(int left, int right, int tileY, int x, int y, int dx, int dy, int radius) {
        for (int tileX = left; tileX <= right; tileX++) {
            if (walls.get(tileX, tileY) && tile(x - Fixed.of(tileX), y - Fixed.of(tileY), dx, dy, radius) != MISS) {
                return true;
            }
        }
        return false;
    }

    /** Takes the move in legs of at most a tile, and stops at the first leg that holds a contact. */
    private int walk(int x, int y, int dx, int dy, int radius) {
        int legs = Fixed.floor(Math.max(Math.abs(dx), Math.abs(dy))) + 1;
        int legX = dx / legs;
        int legY = dy / legs;
        // Rounding leaves the legs up to one step each behind the true path.
        int margin = radius + legs;
        int first = MISS;
        for (int leg = 0; leg < legs && first > (long) leg * ONE / legs; leg++) {
            int fromX = x + leg * legX;
            int fromY = y + leg * legY;
            for (int tileY = Tiles.first(fromY, legY, margin); tileY <= Tiles.last(fromY, legY, margin); tileY++) {
                for (int tileX = Tiles.first(fromX, legX, margin); tileX <= Tiles.last(fromX, legX, margin); tileX++) {
                    if (walls.get(tileX, tileY)) {
                        first = Math.min(first, tile(x - Fixed.of(tileX), y - Fixed.of(tileY), dx, dy, radius));
                    }
                }
            }
        }
        return first;
    }

    /** Sweeps against the tile at the origin. */
    private static int tile(int x, int y, int dx, int dy, int radius) {
        if (Fixed.lengthSquared(x - Fixed.clamp(x, 0, ONE), y - Fixed.clamp(y, 0, ONE)) < Fixed.square(radius)) {
            return 0;
        }
        int face = Math.min(face(x, y, dx, dy, radius), face(y, x, dy, dx, radius));
        // The grown tile is convex, so a path that enters through a face met no corner before it.
        return face != MISS ? face : Math.min(corners(x, y, dx, dy, radius), corners(x, y - ONE, dx, dy, radius));
    }

    /** Sweeps against the face that looks toward the move along the first axis. */
    private static int face(int along, int across, int moveAlong, int moveAcross, int radius) {
        long gap = (moveAlong > 0 ? -along : along - ONE) - (long) radius;
        long speed = Math.abs(moveAlong);
        if (gap < 0 || gap >= speed) {
            return MISS;
        }
        long crossingTimesSpeed = across * speed + moveAcross * gap;
        return crossingTimesSpeed >= 0 && crossingTimesSpeed <= ONE * speed ? (int) (gap * ONE / speed) : MISS;
    }

    /** Sweeps against the two corners at y = 0. */
    private static int corners(int x, int y, int dx, int dy, int radius) {
        return Math.min(Sweep.circle(x, y, dx, dy, 0, 0, radius), Sweep.circle(x, y, dx, dy, ONE, 0, radius));
    }
}
