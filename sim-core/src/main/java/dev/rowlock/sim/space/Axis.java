package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;

/**
 * The stretch of one axis of a map that a crowd stands on, cut into cells whose length is a power of two. The outermost
 * cells take everything beyond them.
 */
final class Axis {
    // The parts of a body along an axis, in radii from its centre.
    static final int LOW_EDGE = -1;
    static final int CENTRE = 0;
    static final int HIGH_EDGE = 1;

    private final int lastOnMap;
    private int origin;
    private int extent;
    private int bits;
    private int lastCell;

    Axis(int tiles) {
        lastOnMap = Fixed.of(tiles) - 1;
    }

    /** The bits of the shortest cell that is longer than a length. */
    static int bitsOf(int length) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(length);
    }

    /** Takes the stretch between the outermost centres of some bodies, as far as it is on the map. Cut it next. */
    void span(int[] centre, int[] radius, int rows) {
        int least = lastOnMap;
        int greatest = 0;
        for (int row = 0; row < rows; row++) {
            // Few centres are new extremes, and a branch that is rarely taken costs less than a min and a max.
            if ((centre[row] < least || centre[row] > greatest) && radius[row] > 0) {
                least = Math.min(least, centre[row]);
                greatest = Math.max(greatest, centre[row]);
            }
        }
        origin = Math.max(least, 0);
        extent = Fixed.clamp(greatest, origin, lastOnMap) - origin;
    }

    /** Cuts the stretch into cells of at least these bits, and longer ones if there would be too many. */
    void cut(int leastBits, long mostCells) {
        bits = Math.max(leastBits, bitsOf((int) (extent / mostCells)));
        lastCell = extent >> bits;
    }

    int cells() {
        return lastCell + 1;
    }

    int cellOf(int point) {
        return Fixed.clamp((point - origin) >> bits, 0, lastCell);
    }

    int startOf(int cell) {
        return origin + (cell << bits);
    }

    /** The most cells from one to another of two points that are nearer than a distance. */
    int cellsIn(int distance) {
        return ((distance - 1) >> bits) + 1;
    }

    /** Finds the cell of one part of each of many bodies. It clamps by sign bits: JDK 17 vectorises no min or max. */
    void cellsOf(int part, int[] centre, int[] radius, int count, int[] result) {
        for (int i = 0; i < count; i++) {
            int cell = (centre[i] + part * radius[i] - origin) >> bits;
            int past = (cell & ~(cell >> 31)) - lastCell;
            result[i] = lastCell + (past & (past >> 31));
        }
    }
}
