package dev.rowlock.sim.space;

import static dev.rowlock.sim.space.NearPairs.first;
import static dev.rowlock.sim.space.NearPairs.second;

import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;

/**
 * Sums the pushes between overlapping bodies. Pairs go through a few simple loops a batch at a time, which is faster
 * than one loop that does everything, and lets the multiplying be vectorised.
 */
final class Overlaps {
    /** 2^32 over the golden ratio, whose multiples spread evenly round a turn. */
    private static final int GOLDEN_STEP = 0x9E3779B9;

    private static final int FRACTION = Fixed.ONE - 1;

    // By row.
    private final long[] totalX;
    private final long[] totalY;

    // By entry.
    private final long[] sumX;
    private final long[] sumY;

    // By pair. The scale is the share of its offset that each body moves.
    private final long[] pairs;
    private final int[] awayX;
    private final int[] awayY;
    private final int[] scale;

    private final CellIndex cells;
    private final Strips strips;
    private final NearPairs nearPairs;
    private final long strength;
    private int mostRows;

    /** The scale of a pair that is further apart than this fits in an int. It is zero unless bodies are huge. */
    private long tooClose;

    /** Whether every sum is sure to fit in an int, so that those for x can carry those for y as well. */
    private boolean isPacked;

    Overlaps(CellIndex cells, int strength) {
        this.cells = cells;
        this.strength = strength;
        strips = new Strips(cells);
        nearPairs = new NearPairs(strips, this::push);
        totalX = new long[cells.row.length];
        totalY = new long[cells.row.length];
        sumX = new long[strips.row.length];
        sumY = new long[strips.row.length];
        pairs = nearPairs.pairs;
        awayX = new int[pairs.length];
        awayY = new int[pairs.length];
        scale = new int[pairs.length];
    }

    /** Replaces the totals with those of the bodies that the index holds now. */
    void sum() {
        strips.rebuild();
        isPacked = ((strips.reach() * strength) >> Fixed.FRACTION_BITS) * cells.size() <= Integer.MAX_VALUE;
        tooClose = (strips.reach() * strength) >> (Integer.SIZE - 1);
        nearPairs.find();
        mostRows = Math.max(mostRows, cells.rows());
        drain(sumX, totalX);
        if (!isPacked) {
            drain(sumY, totalY);
        }
    }

    long totalX(int row) {
        return isPacked ? (int) totalX[row] : totalX[row];
    }

    long totalY(int row) {
        return isPacked ? (totalX[row] - Integer.MIN_VALUE) >> Integer.SIZE : totalY[row];
    }

    private void push(int count) {
        if (measure(count)) {
            partClosest(count);
        }
        scaleAll(awayX);
        scaleAll(awayY);
        pushApart(count);
    }

    /** Finds each pair's offset and scale. Returns whether any pair is {@link #tooClose} to have a scale. */
    private boolean measure(int count) {
        boolean anyTooClose = false;
        for (int pair = 0; pair < count; pair++) {
            int a = first(pairs[pair]);
            int b = second(pairs[pair]);
            int dx = strips.x[a] - strips.x[b];
            int dy = strips.y[a] - strips.y[b];
            awayX[pair] = dx;
            awayY[pair] = dy;
            long distance = distance(dx, dy);
            if (distance <= tooClose) {
                anyTooClose = true;
            } else {
                scale[pair] = (int) (weight(a, b, distance) / distance);
            }
        }
        return anyTooClose;
    }

    /** Gives pairs on one point a direction that follows from their rows, and scales the other closest ones here. */
    private void partClosest(int count) {
        for (int pair = 0; pair < count; pair++) {
            int a = first(pairs[pair]);
            int b = second(pairs[pair]);
            long distance = distance(awayX[pair], awayY[pair]);
            if (distance == 0) {
                int angle = ((strips.row[a] + strips.row[b]) * GOLDEN_STEP) >>> 16;
                awayX[pair] = Fixed.cos(angle);
                awayY[pair] = Fixed.sin(angle);
                scale[pair] = (int) (weight(a, b, 0) / Fixed.ONE);
            } else if (distance <= tooClose) {
                long wideScale = Math.max(weight(a, b, distance), 0) / distance;
                awayX[pair] = (int) (awayX[pair] * wideScale / Fixed.ONE);
                awayY[pair] = (int) (awayY[pair] * wideScale / Fixed.ONE);
                scale[pair] = Fixed.ONE;
            }
        }
    }

    /** Bodies at opposite ends of all space may overflow, but must not give a negative square. */
    private static long distance(int dx, int dy) {
        return Fixed.floorSqrt((Fixed.square(dx) + Fixed.square(dy)) & Long.MAX_VALUE);
    }

    /** How far each of two entries moves, as Q32.32. It is negative if they are only near. */
    private long weight(int a, int b, long distance) {
        return (strips.radius[a] + strips.radius[b] - distance) * strength;
    }

    /**
     * Rounds toward zero, so it makes no difference which body is the first. It multiplies by halves, since longs
     * vectorise poorly, and takes even a batch's unused end, or a small crowd would make the JIT pick short vectors.
     */
    private void scaleAll(int[] away) {
        for (int pair = 0; pair < pairs.length; pair++) {
            int offset = away[pair];
            int fraction = scale[pair] & FRACTION;
            int low = ((offset & FRACTION) * fraction + ((offset >> 31) & FRACTION)) >>> Fixed.FRACTION_BITS;
            int push = offset * Fixed.floor(scale[pair]) + Fixed.floor(offset) * fraction + low;
            away[pair] = push & ~(scale[pair] >> 31);
        }
    }

    private void pushApart(int count) {
        for (int pair = 0; pair < count; pair++) {
            if (isPacked) {
                pushApart(pairs[pair], awayX[pair] + ((long) awayY[pair] << Integer.SIZE), sumX);
            } else {
                pushApart(pairs[pair], awayX[pair], sumX);
                pushApart(pairs[pair], awayY[pair], sumY);
            }
        }
    }

    private static void pushApart(long entries, long push, long[] sums) {
        sums[first(entries)] += push;
        sums[second(entries)] -= push;
    }

    /** Moves the entries' sums to their rows. */
    private void drain(long[] sums, long[] totals) {
        Arrays.fill(totals, 0, mostRows, 0);
        for (int entry = 0; entry < strips.size(); entry++) {
            totals[strips.row[entry]] += sums[entry];
        }
        Arrays.fill(sums, 0, strips.size(), 0);
    }
}
