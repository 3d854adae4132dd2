package dev.rowlock.sim.space;

import java.util.Arrays;

/** An exact sum of pushes for each of some bodies. */
final class Pushes {
    private final long[] x;
    private final long[] y;

    /** Whether every sum is sure to fit in an int, so that those for x can carry those for y as well. */
    private boolean isPacked;

    Pushes(int capacity) {
        x = new long[capacity];
        y = new long[capacity];
    }

    /** Two ints as one number, so that one addition or subtraction serves both. */
    static long pack(int x, int y) {
        return x + ((long) y << Integer.SIZE);
    }

    static int unpackX(long packed) {
        return (int) packed;
    }

    static int unpackY(long packed) {
        return (int) ((packed - unpackX(packed)) >> Integer.SIZE);
    }

    /** Zeroes the first sums, none of which will pass a bound. */
    void clear(int count, long bound) {
        isPacked = bound <= Integer.MAX_VALUE;
        Arrays.fill(x, 0, count, 0);
        if (!isPacked) {
            Arrays.fill(y, 0, count, 0);
        }
    }

    void pushApart(int first, int second, int awayX, int awayY) {
        if (isPacked) {
            transfer(x, first, second, pack(awayX, awayY));
        } else {
            transfer(x, first, second, awayX);
            transfer(y, first, second, awayY);
        }
    }

    /** Adds a run of the sums of another, which was cleared with the same bound, each to the body that an array names. */
    void addAll(Pushes other, int from, int to, int[] bodyOf) {
        addAll(other.x, from, to, bodyOf, x);
        if (!isPacked) {
            addAll(other.y, from, to, bodyOf, y);
        }
    }

    /** Writes the first sums as ints, none further from zero than {@link Integer#MAX_VALUE}. */
    void saturateInto(int[] intX, int[] intY, int count) {
        for (int body = 0; body < count; body++) {
            intX[body] = isPacked ? unpackX(x[body]) : saturate(x[body]);
            intY[body] = isPacked ? unpackY(x[body]) : saturate(y[body]);
        }
    }

    private static int saturate(long sum) {
        return (int) Math.max(-Integer.MAX_VALUE, Math.min(sum, Integer.MAX_VALUE));
    }

    private static void transfer(long[] sums, int gainer, int loser, long push) {
        sums[gainer] += push;
        sums[loser] -= push;
    }

    private static void addAll(long[] parts, int from, int to, int[] bodyOf, long[] sums) {
        for (int i = from; i < to; i++) {
            sums[bodyOf[i]] += parts[i];
        }
    }
}
