package dev.rowlock.sim.space;

import static dev.rowlock.sim.space.PairBatch.first;
import static dev.rowlock.sim.space.PairBatch.second;
import static dev.rowlock.sim.space.Pushes.pack;
import static dev.rowlock.sim.space.Pushes.unpackX;
import static dev.rowlock.sim.space.Pushes.unpackY;

import dev.rowlock.sim.math.Fixed;
import java.util.List;

/**
 * Sums the pushes between overlapping bodies. Each body of a pair moves by its offset from the other times a scale,
 * {@code strength * radii / distance - strength}.
 *
 * <p>Pairs go through a few simple loops a batch at a time. That lets the multiplying be vectorised, and one loop that
 * does everything runs out of registers.
 */
final class Overlaps {
    /** 2^32 over the golden ratio, whose multiples spread evenly round a turn. */
    private static final int GOLDEN_STEP = 0x9E3779B9;

    private static final int FRACTION = Fixed.ONE - 1;

    // By slot. A weight is the radius times the strength.
    final Pushes sums;
    private final long[] position;
    private final long[] weight;

    // By pair.
    private final long[] pairs;
    private final long[] offset;
    private final long[] weights;
    private final int[] awayX;
    private final int[] awayY;
    private final int[] scale;

    private final CellIndex cells;
    private final NearPairs nearPairs;
    private final int strength;

    /** Whether every pair of the batch has a scale, and it fits in an int. */
    private boolean scalesFit;

    Overlaps(CellIndex cells, int strength) {
        this.cells = cells;
        this.strength = strength;
        var batch = new PairBatch(
                NearPairs.STRETCH, List.of(this::gather, this::divide, this::applyScales, this::pushApart));
        nearPairs = new NearPairs(cells, batch);
        sums = new Pushes(cells.row.length);
        position = new long[cells.row.length];
        weight = new long[position.length];
        pairs = batch.pairs;
        offset = new long[pairs.length];
        weights = new long[pairs.length];
        awayX = new int[pairs.length];
        awayY = new int[pairs.length];
        scale = new int[pairs.length];
    }

    /** Zeroes the sums for the slots that the index has now, and returns how many those are. */
    int restart() {
        sums.clear(cells.size(), sumBound());
        return cells.size();
    }

    /** No body's sum is larger. */
    long sumBound() {
        return (long) Fixed.mul(2 * cells.maxRadius(), strength) * cells.size();
    }

    /** Adds the pushes of the pairs whose first slot is in a run. */
    void add(int from, int to) {
        for (int start = from; start < to; start += NearPairs.STRETCH) {
            addStretch(start, Math.min(start + NearPairs.STRETCH, to));
        }
    }

    private void addStretch(int from, int to) {
        int span = nearPairs.span(from, to);
        for (int slot = from, end = Math.min(to + span, cells.size()); slot < end; slot++) {
            position[slot] = pack(cells.x[slot], cells.y[slot]);
            weight[slot] = (long) cells.radius[slot] * strength;
        }
        nearPairs.find(from, to, span);
    }

    private void gather(int count) {
        for (int pair = 0; pair < count; pair++) {
            int a = first(pairs[pair]);
            int b = second(pairs[pair]);
            weights[pair] = weight[a] + weight[b];
            offset[pair] = position[a] - position[b];
        }
    }

    /** Unpacks the offsets and starts the scales. */
    private void divide(int count) {
        long allBits = 0;
        for (int pair = 0; pair < count; pair++) {
            int dx = unpackX(offset[pair]);
            int dy = unpackY(offset[pair]);
            awayX[pair] = dx;
            awayY[pair] = dy;
            long distance = distance(dx, dy);
            long quotient = distance == 0 ? Long.MAX_VALUE : weights[pair] / distance;
            allBits |= quotient;
            scale[pair] = (int) quotient;
        }
        scalesFit = allBits <= Integer.MAX_VALUE;
    }

    /** The loops that vectorise take even a batch's unused end, or a small crowd would make the JIT pick short vectors. */
    private void applyScales(int count) {
        if (scalesFit) {
            subtractStrength();
            scaleAll(awayX);
            scaleAll(awayY);
        } else {
            scaleEach(count);
        }
    }

    /** A pair that is near but does not overlap would have a negative scale, which becomes zero. */
    private void subtractStrength() {
        for (int pair = 0; pair < pairs.length; pair++) {
            int excess = scale[pair] - strength;
            scale[pair] = excess & ~(excess >> 31);
        }
    }

    /** Rounds toward zero, so either body may be the first. It multiplies by halves, since longs vectorise poorly. */
    private void scaleAll(int[] away) {
        for (int pair = 0; pair < pairs.length; pair++) {
            int part = away[pair];
            int fraction = scale[pair] & FRACTION;
            int low = ((part & FRACTION) * fraction + ((part >> 31) & FRACTION)) >>> Fixed.FRACTION_BITS;
            away[pair] = part * Fixed.floor(scale[pair]) + Fixed.floor(part) * fraction + low;
        }
    }

    /**
     * For the rare batch with huge bodies very close, or bodies on one point, whose direction follows from their rows. It
     * must agree with {@link #scaleAll} to the bit, since a helper's timing decides which pairs share a batch.
     */
    private void scaleEach(int count) {
        for (int pair = 0; pair < count; pair++) {
            long distance = distance(awayX[pair], awayY[pair]);
            if (distance == 0) {
                int firstRow = cells.row[first(pairs[pair])];
                int secondRow = cells.row[second(pairs[pair])];
                int angle = ((firstRow + secondRow) * GOLDEN_STEP) >>> 16;
                awayX[pair] = Integer.signum(secondRow - firstRow) * Fixed.cos(angle);
                awayY[pair] = Integer.signum(secondRow - firstRow) * Fixed.sin(angle);
            }
            long wide = distance == 0 ? weights[pair] / Fixed.ONE : Math.max(weights[pair] / distance - strength, 0);
            awayX[pair] = (int) (awayX[pair] * wide / Fixed.ONE);
            awayY[pair] = (int) (awayY[pair] * wide / Fixed.ONE);
        }
    }

    /** Bodies at opposite ends of all space may overflow, but must not give a negative square. */
    private static long distance(int dx, int dy) {
        return Fixed.floorSqrt((Fixed.square(dx) + Fixed.square(dy)) & Long.MAX_VALUE);
    }

    private void pushApart(int count) {
        for (int pair = 0; pair < count; pair++) {
            sums.pushApart(first(pairs[pair]), second(pairs[pair]), awayX[pair], awayY[pair]);
        }
    }
}
