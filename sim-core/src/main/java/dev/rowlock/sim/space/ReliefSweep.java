package dev.rowlock.sim.space;

import static dev.rowlock.sim.space.Sweep.MISS;

import dev.rowlock.sim.math.Fixed;

/** Finds where a moving point first enters the ground or a platform, a tile at a time along its way. */
final class ReliefSweep {
    private final Relief relief;

    ReliefSweep(Relief relief) {
        this.relief = relief;
    }

    int firstContact(int x, int y, int z, int dx, int dy, int dz) {
        int tileX = Fixed.floor(x);
        int tileY = Fixed.floor(y);
        int entry = 0;
        while (true) {
            int exitX = exit(tileX, x, dx);
            int exitY = exit(tileY, y, dy);
            int exit = Math.min(exitX, exitY);
            int share = contact(
                    tileX,
                    tileY,
                    x + Fixed.mul(dx, entry),
                    y + Fixed.mul(dy, entry),
                    z + Fixed.mul(dz, entry),
                    x + Fixed.mul(dx, exit),
                    y + Fixed.mul(dy, exit),
                    z + Fixed.mul(dz, exit));
            if (share != MISS) {
                return Fixed.lerp(entry, exit, share);
            } else if (exit == Fixed.ONE) {
                return MISS;
            } else if (exitX <= exitY) {
                tileX += Integer.signum(dx);
            } else {
                tileY += Integer.signum(dy);
            }
            entry = exit;
        }
    }

    /** The fraction of a move, at most all of it, at which it leaves a tile along one axis. */
    private static int exit(int tile, int from, int move) {
        long gap = move > 0 ? Fixed.of(tile + 1) - from : from - Fixed.of(tile);
        return gap >= Math.abs(move) ? Fixed.ONE : (int) (gap * Fixed.ONE / Math.abs(move));
    }

    /** How far along its stretch within one tile the point enters something. */
    private int contact(int tileX, int tileY, int x, int y, int z, int toX, int toY, int toZ) {
        int first = sinks(
                z - relief.elevation(tileX, tileY, Relief.GROUND, x, y),
                toZ - relief.elevation(tileX, tileY, Relief.GROUND, toX, toY));
        for (int layer = Relief.GROUND + 1; layer < Relief.LAYERS; layer++) {
            int top = relief.elevation(tileX, tileY, layer, x, y);
            if (top == Relief.SKY) {
                break;
            }
            int bottom = top - Relief.THICKNESS;
            first = Math.min(first, z > bottom ? sinks(z - top, toZ - top) : sinks(bottom - z, bottom - toZ));
        }
        return first;
    }

    /** How far along a stretch a gap that changes evenly becomes negative. */
    private static int sinks(int gap, int endGap) {
        return gap < 0 ? 0 : endGap >= 0 ? MISS : Fixed.div(gap, gap - endGap);
    }
}
