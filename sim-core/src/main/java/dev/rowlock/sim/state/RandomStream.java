package dev.rowlock.sim.state;

import dev.rowlock.sim.math.Fixed;

/** A PCG32 generator. One from {@link State#random} keeps its position in the state. */
public final class RandomStream {
    private static final long MULTIPLIER = 6364136223846793005L;

    private final long[] position;
    private final long increment;

    RandomStream(long[] position, long seed, long stream) {
        this.position = position;
        increment = stream << 1 | 1;
        position[0] = (increment + seed) * MULTIPLIER + increment;
    }

    /** A generator that is not part of any state, for bots and tests. Rules must never keep one. */
    public static RandomStream outsideState(long seed, long stream) {
        return new RandomStream(new long[1], seed, stream);
    }

    /** Any {@code int}, each as likely. */
    public int nextInt() {
        long old = position[0];
        position[0] = old * MULTIPLIER + increment;
        return Integer.rotateRight((int) (((old >>> 18) ^ old) >>> 27), (int) (old >>> 59));
    }

    /** A value from 0 up to but not including a positive bound, without bias. */
    public int below(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("The bound must be positive, not " + bound);
        }
        return (int) belowUnsigned(bound);
    }

    /** A value from {@code min} to {@code max}, both included. It serves for fixed-point ranges too. */
    public int between(int min, int max) {
        if (min > max) {
            throw new IllegalArgumentException("The range " + min + " to " + max + " is empty");
        }
        return (int) (min + belowUnsigned((long) max - min + 1));
    }

    /** True with a fixed-point probability: never at 0, always at {@link Fixed#ONE}. */
    public boolean chance(int probability) {
        return nextInt() >>> 16 < probability;
    }

    /** Any direction. */
    public int angle() {
        return below(Fixed.TURN);
    }

    // Scales by multiplying, and draws again in the rare case that would favour some values.
    private long belowUnsigned(long bound) {
        while (true) {
            long scaled = Integer.toUnsignedLong(nextInt()) * bound;
            long remainder = scaled & 0xFFFF_FFFFL;
            if (remainder >= bound || remainder >= (1L << 32) % bound) {
                return scaled >>> 32;
            }
        }
    }
}
