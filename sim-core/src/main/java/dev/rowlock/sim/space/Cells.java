package dev.rowlock.sim.space;

/** Arithmetic for cutting an axis into cells whose length is a power of two. */
final class Cells {
    private Cells() {}

    /** The bits of the shortest cell that is longer than a length. */
    static int bitsOf(int length) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(length);
    }

    /**
     * Finds the cell of each of many points, after moving it by an offset. The outermost cells take everything beyond
     * them. It clamps by sign bits, since JDK 17 vectorises neither min nor max.
     */
    static void number(int[] points, int offset, int bits, int cells, int[] result, int count) {
        int last = cells - 1;
        for (int i = 0; i < count; i++) {
            int cell = (points[i] + offset) >> bits;
            int past = (cell & ~(cell >> 31)) - last;
            result[i] = last + (past & (past >> 31));
        }
    }
}
