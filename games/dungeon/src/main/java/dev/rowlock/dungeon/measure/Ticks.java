package dev.rowlock.dungeon.measure;

import dev.rowlock.sim.math.Fixed;

/** Converts content's seconds, which are Q16.16, to ticks. */
public final class Ticks {
    /** The game's tick rate. */
    public static final int PER_SECOND = 60;

    private Ticks() {}

    /** The nearest whole number of ticks. */
    public static int of(int seconds) {
        return (int) (((long) seconds * PER_SECOND + Fixed.HALF) >> Fixed.FRACTION_BITS);
    }

    /** One tick's share of a rate, rounded down so that a speed limit holds. */
    public static int shareOf(int perSecond) {
        return perSecond / PER_SECOND;
    }

    /** A timer one tick later. It stops at zero. */
    public static int countDown(int ticks) {
        return Math.max(ticks - 1, 0);
    }
}
