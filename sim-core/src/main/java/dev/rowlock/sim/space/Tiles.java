package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;

/** Which tiles a round body covers. One that ends exactly on a tile's edge is not in that tile. */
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

    /** Sets a flag on the box round a body. */
    static void cover(TileFlag flag, int x, int y, int radius) {
        flag.setBox(first(x, 0, radius), first(y, 0, radius), last(x, 0, radius), last(y, 0, radius));
    }

    /** Whether the box round a move is on the map and free of a flag, which settles most moves. */
    static boolean boxIsClear(TileFlag flag, int x, int y, int dx, int dy, int radius) {
        assert Sweep.isWithinReach(dx, dy, radius) : Sweep.BEYOND_REACH;
        return flag.isClear(first(x, dx, radius), first(y, dy, radius), last(x, dx, radius), last(y, dy, radius));
    }
}
