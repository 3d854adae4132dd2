package dev.rowlock.dungeon;

/** How much of a long check to run. */
public final class Effort {
    private Effort() {}

    /** The full count under {@code -Dslow}, and otherwise a slice. */
    public static int of(int slice, int full) {
        return isFull() ? full : slice;
    }

    /** Whether this is a run with {@code -Dslow}. */
    public static boolean isFull() {
        return Boolean.getBoolean("slow");
    }
}
