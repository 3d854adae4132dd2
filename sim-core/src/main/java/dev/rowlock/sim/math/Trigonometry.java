package dev.rowlock.sim.math;

import static dev.rowlock.sim.math.Fixed.HALF_TURN;
import static dev.rowlock.sim.math.Fixed.ONE;
import static dev.rowlock.sim.math.Fixed.QUARTER_TURN;
import static dev.rowlock.sim.math.Fixed.TURN;

/**
 * Sine and arctangent by interpolation. Each table covers the smallest range that the rest mirrors, so the symmetries
 * are exact. {@link StrictMath} fills the tables with the same bits on every JVM.
 */
final class Trigonometry {
    private static final int INTERVAL_BITS = 9;
    private static final int INTERVALS = 1 << INTERVAL_BITS;

    /** Entries carry this many more bits than results, so that a result is rounded only once. */
    private static final int GUARD_BITS = 12;

    private static final int QUARTER_TURN_BITS = 14;
    private static final int SLOPE_BITS = 24;

    // One spare entry lets the last point interpolate like any other.
    private static final int[] SINE = new int[INTERVALS + 2];
    private static final int[] ARCTANGENT = new int[INTERVALS + 2];

    static {
        for (int i = 0; i < SINE.length; i++) {
            double fraction = (double) i / INTERVALS;
            SINE[i] = entry(StrictMath.sin(fraction * StrictMath.PI / 2) * ONE);
            ARCTANGENT[i] = entry(StrictMath.atan(fraction) / (2 * StrictMath.PI) * TURN);
        }
    }

    private Trigonometry() {}

    static int sin(int angle) {
        int fromPeak = Math.abs((angle & (HALF_TURN - 1)) - QUARTER_TURN);
        int magnitude = interpolate(SINE, QUARTER_TURN - fromPeak, QUARTER_TURN_BITS);
        return (angle & HALF_TURN) == 0 ? magnitude : -magnitude;
    }

    static int atan2(int y, int x) {
        long run = Math.abs((long) x);
        long rise = Math.abs((long) y);
        if (rise == 0) {
            return x < 0 ? HALF_TURN : 0;
        }
        int slope = (int) ((Math.min(rise, run) << SLOPE_BITS) / Math.max(rise, run));
        int inOctant = interpolate(ARCTANGENT, slope, SLOPE_BITS);
        int inQuadrant = rise > run ? QUARTER_TURN - inOctant : inOctant;
        int inHalf = x < 0 ? HALF_TURN - inQuadrant : inQuadrant;
        return y < 0 ? -inHalf : inHalf;
    }

    /** Reads a table at a position from 0 to {@code 1 << positionBits}. */
    private static int interpolate(int[] table, int position, int positionBits) {
        int shift = positionBits - INTERVAL_BITS;
        int index = position >> shift;
        long past = position & ((1L << shift) - 1);
        int guarded = table[index] + (int) (((table[index + 1] - table[index]) * past) >> shift);
        return (guarded + (1 << (GUARD_BITS - 1))) >> GUARD_BITS;
    }

    private static int entry(double exact) {
        return (int) StrictMath.round(exact * (1 << GUARD_BITS));
    }
}
