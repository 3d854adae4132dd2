package dev.rowlock.sim.space;

/** Arithmetic for cutting an axis into cells whose length is a power of two. */
final class Cells {
    // The parts of a body along an axis, in radii from its centre.
    static final int LOW_EDGE = -1;
    static final int CENTRE = 0;
    static final int HIGH_EDGE = 1;

    private Cells() {}

    /** The bits of the shortest cell that is longer than a length. */
    static int bitsOf(int length) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(length);
    }

    /**
     * Finds the cell of one part of each of many bodies. The outermost cells take everything beyond them. It clamps by
     * sign bits, since JDK 17 vectorises neither min nor max.
     */
    static void number(int[] centre, int[] radius, int part, int bits, int cells, int[] result, int count) {
        int last = cells - 1;
        for (int i = 0; i < count; i++) {
            int cell = (centre[i] + part * radius[i]) >> bits;
            int past = (cell & ~(cell >> 31)) - last;
            result[i] = last + (past & (past >> 31));
        }
    }
}
