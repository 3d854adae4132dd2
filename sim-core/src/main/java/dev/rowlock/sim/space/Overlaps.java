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

    // By row.
    private final long[] totalX;
    private final long[] totalY;

    // By entry.
    private final long[] position;
    private final long[] radius;
    private final long[] sumX;
    private final long[] sumY;

    // By pair.
    private final long[] pairs;
    private final long[] awayX;
    private final long[] awayY;
    private final long[] distanceSquared;
    private final long[] scale;

    private final CellIndex cells;
    private final Strips strips;
    private final NearPairs nearPairs;
    private final long strength;
    private int mostRows;

    /** Whether every sum is sure to fit in an int, so that those for x can carry those for y as well. */
    private boolean isPacked;

    Overlaps(CellIndex cells, int strength) {
        this.cells = cells;
        this.strength = strength;
        strips = new Strips(cells);
        nearPairs = new NearPairs(strips, this::push);
        totalX = new long[cells.row.length];
        totalY = new long[cells.row.length];
        position = new long[strips.row.length];
        radius = new long[position.length];
        sumX = new long[position.length];
        sumY = new long[position.length];
        pairs = nearPairs.pairs;
        awayX = new long[pairs.length];
        awayY = new long[pairs.length];
        distanceSquared = new long[pairs.length];
        scale = new long[pairs.length];
    }

    /** Replaces the totals with those of the bodies that the index holds now. */
    void sum() {
        strips.rebuild();
        isPacked = ((strips.reach() * strength) >> Fixed.FRACTION_BITS) * cells.size() <= Integer.MAX_VALUE;
        for (int entry = 0; entry < strips.size(); entry++) {
            position[entry] = pack(strips.x[entry], strips.y[entry]);
            radius[entry] = strips.radius[entry];
        }
        nearPairs.find();
        mostRows = Math.max(mostRows, cells.rows());
        drain(sumX, totalX);
        if (!isPacked) {
            drain(sumY, totalY);
        }
    }

    long totalX(int row) {
        return isPacked ? unpackX(totalX[row]) : totalX[row];
    }

    long totalY(int row) {
        return isPacked ? unpackY(totalX[row]) : totalY[row];
    }

    /** The loops that vectorise take even a batch's unused end, or a small crowd would make the JIT pick short vectors. */
    private void push(int count) {
        gather(count);
        square();
        if (divide(count)) {
            partOnOnePoint(count);
        }
        ignoreApart();
        scaleAll(awayX);
        scaleAll(awayY);
        if (isPacked) {
            for (int pair = 0; pair < pairs.length; pair++) {
                awayX[pair] = pack(awayX[pair], awayY[pair]);
            }
        } else {
            pushApart(awayY, sumY, count);
        }
        pushApart(awayX, sumX, count);
    }

    /** Starts each pair's scale as the sum of its radii, and leaves its whole offset packed in awayY. */
    private void gather(int count) {
        for (int pair = 0; pair < count; pair++) {
            int a = first(pairs[pair]);
            int b = second(pairs[pair]);
            awayY[pair] = position[a] - position[b];
            scale[pair] = radius[a] + radius[b];
        }
    }

    /** Unpacks the offsets. Bodies at opposite ends of all space may overflow, but must not give a negative square. */
    private void square() {
        for (int pair = 0; pair < pairs.length; pair++) {
            long dx = unpackX(awayY[pair]);
            long dy = unpackY(awayY[pair]);
            awayX[pair] = dx;
            awayY[pair] = dy;
            distanceSquared[pair] = (dx * dx + dy * dy) & Long.MAX_VALUE;
        }
    }

    /** Finds the share of its offset that each body of a pair moves. Returns whether a pair is on one point. */
    private boolean divide(int count) {
        boolean anyOnOnePoint = false;
        for (int pair = 0; pair < count; pair++) {
            long distance = Fixed.floorSqrt(distanceSquared[pair]);
            if (distance == 0) {
                anyOnOnePoint = true;
            } else {
                scale[pair] = (scale[pair] - distance) * strength / distance;
            }
        }
        return anyOnOnePoint;
    }

    /** A pair that is near but does not overlap has a negative scale, which becomes zero. */
    private void ignoreApart() {
        for (int pair = 0; pair < pairs.length; pair++) {
            scale[pair] &= ~(scale[pair] >> 63);
        }
    }

    /** Gives the pairs that have no offset a unit one that follows from their rows. */
    private void partOnOnePoint(int count) {
        for (int pair = 0; pair < count; pair++) {
            if (distanceSquared[pair] == 0) {
                int angle = ((strips.row[first(pairs[pair])] + strips.row[second(pairs[pair])]) * GOLDEN_STEP) >>> 16;
                awayX[pair] = Fixed.cos(angle);
                awayY[pair] = Fixed.sin(angle);
                scale[pair] = scale[pair] * strength / Fixed.ONE;
            }
        }
    }

    /** Rounds toward zero, so it makes no difference which body is the first. A division would not vectorise. */
    private void scaleAll(long[] away) {
        for (int pair = 0; pair < pairs.length; pair++) {
            long product = away[pair] * scale[pair];
            away[pair] = (product + ((product >> 63) & (Fixed.ONE - 1))) >> Fixed.FRACTION_BITS;
        }
    }

    private void pushApart(long[] pushes, long[] sums, int count) {
        for (int pair = 0; pair < count; pair++) {
            long entries = pairs[pair];
            long push = pushes[pair];
            sums[first(entries)] += push;
            sums[second(entries)] -= push;
        }
    }

    /** Moves the entries' sums to their rows. */
    private void drain(long[] sums, long[] totals) {
        Arrays.fill(totals, 0, mostRows, 0);
        for (int entry = 0; entry < strips.size(); entry++) {
            totals[strips.row[entry]] += sums[entry];
        }
        Arrays.fill(sums, 0, strips.size(), 0);
    }

    /** Two ints as one number, so that one addition or subtraction serves both. */
    private static long pack(long x, long y) {
        return x + (y << Integer.SIZE);
    }

    private static long unpackX(long packed) {
        return packed << Integer.SIZE >> Integer.SIZE;
    }

    private static long unpackY(long packed) {
        return (packed - Integer.MIN_VALUE) >> Integer.SIZE;
    }
}
