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
