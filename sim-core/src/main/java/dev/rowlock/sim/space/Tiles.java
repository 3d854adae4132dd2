package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;

/** Geometry along one axis that the tools share. A body that ends exactly on a tile's edge is not in that tile. */
final class Tiles {
    private Tiles() {}

    /** The lowest tile that a body covers during a move. */
    static int first(int centre, int move, int radius) {
        return Fixed.floor(centre + Math.min(move, 0) - radius);
    }

    /** The highest tile that a body covers during a move. */
    static int last(int centre, int move, int radius) {
        return Fixed.floor(centre + Math.max(move, 0) + radius - 1);
    }

    /** Whether there is no wall in the box round a move, which settles most moves. */
    static boolean boxIsClear(TileFlag walls, int x, int y, int dx, int dy, int radius) {
        assert Sweep.isWithinReach(dx, dy, radius) : Sweep.BEYOND_REACH;
        return walls.isClear(first(x, dx, radius), first(y, dy, radius), last(x, dx, radius), last(y, dy, radius));
    }
}
