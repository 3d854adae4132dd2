package dev.rowlock.sim.space;

/** What a search found: steps from tile to neighbouring tile, listed from the end of the way back to its start. */
final class Way {
    final byte[] steps;
    int size;

    /** Whether it ends on the goal, and not just as near as the search came. */
    boolean arrives;

    Way(int mostSteps) {
        steps = new byte[mostSteps];
    }

    /** Packs a move of at most one tile along each axis. */
    static byte step(int dx, int dy) {
        return (byte) (((dy + 1) << 2) | (dx + 1));
    }

    static int dx(int step) {
        return (step & 3) - 1;
    }

    static int dy(int step) {
        return (step >> 2) - 1;
    }
}
