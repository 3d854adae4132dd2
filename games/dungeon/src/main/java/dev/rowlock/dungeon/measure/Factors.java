package dev.rowlock.dungeon.measure;

import dev.rowlock.sim.math.Fixed;

/** Combines the Q16.16 factors by which a mode makes enemies stronger or more numerous. */
public final class Factors {
    /** Times the most health that content can give an enemy, this still fits an {@code int}. */
    private static final int MAX = Fixed.of(100);

    private Factors() {}

    /** A factor of 1 plus a share for each of so many steps, up to 100. */
    public static int rising(int sharePerStep, int steps) {
        return (int) Math.min(Fixed.ONE + (long) sharePerStep * Math.max(steps, 0), MAX);
    }

    /** The product of two factors, up to 100. */
    public static int compound(int factor, int by) {
        return (int) Math.min(((long) factor * by) >> Fixed.FRACTION_BITS, MAX);
    }
}
