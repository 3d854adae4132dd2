package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;

/**
 * Works out how to push the overlapping bodies of a {@link Grid} apart. The two bodies of a pair get equal and opposite
 * pushes, and each body's are summed before they are clamped, so the order of the rows does not matter. Only bodies on
 * exactly one point take their direction from their rows.
 *
 * <pre>{@code
 * grid.rebuild(x, y, radius, size);
 * separation.update();
 * map.slide(x, y, row, vx[row] + separation.pushX(row), vy[row] + separation.pushY(row), radius[row]);
 * }</pre>
 */
public final class Separation {
    /** 2^32 over the golden ratio, whose multiples spread evenly round a turn. */
    private static final int GOLDEN_STEP = 0x9E3779B9;

    /** Pairs are pushed in batches, since one long loop runs faster than a short one for each body. */
    private static final int PAIR_BATCH = 1024;

    private final CellIndex cells;
    private final int strength;
    private final int maxPush;
    private final long[] pairs;
    private final long[] sumX;
    private final long[] sumY;
    private final int[] pushX;
    private final int[] pushY;

    /**
     * Sets how hard bodies push.
     *
     * @param strength the fraction of an overlap by which each of its two bodies moves, from 0 to {@link Fixed#ONE}
     * @param maxPush the most that a body is pushed along each axis, in tiles
     */
    public Separation(Grid grid, int strength, int maxPush) {
        if (strength < 0 || strength > Fixed.ONE || maxPush < 0) {
            throw new IllegalArgumentException("Separation needs a strength from 0 to 1 and a maxPush of 0 or more");
        }
        cells = grid.cells;
        this.strength = strength;
        this.maxPush = maxPush;
        int capacity = cells.row.length;
        pairs = new long[PAIR_BATCH + capacity];
        sumX = new long[capacity];
        sumY = new long[capacity];
        pushX = new int[capacity];
        pushY = new int[capacity];
    }

    /** Computes every push from the bodies that the grid holds now. It moves nothing. */
    public void update() {
        Arrays.fill(sumX, 0, cells.size(), 0);
        Arrays.fill(sumY, 0, cells.size(), 0);
        int count = 0;
        for (int slot = 0; slot < cells.size(); slot++) {
            count = addPairs(slot, count);
            if (count >= PAIR_BATCH) {
                pushApart(count);
                count = 0;
            }
        }
        pushApart(count);
        clampSums();
    }

    /** The push along x that the latest {@link #update} gave a row. */
    public int pushX(int row) {
        return pushX[row];
    }

    /** The push along y that the latest {@link #update} gave a row. */
    public int pushY(int row) {
        return pushY[row];
    }

    /** Pairs a body with those in later slots, so that each pair is met once. Returns the new count of pairs. */
    private int addPairs(int slot, int count) {
        int reach = cells.radius[slot] + cells.maxRadius();
        int left = cells.column(cells.x[slot] - reach);
        int pastRight = cells.column(cells.x[slot] + reach) + 1;
        int line = cells.line(cells.y[slot]);
        int bottom = cells.line(cells.y[slot] + reach);
        count = addOverlaps(slot, slot + 1, cells.firstSlot(line, pastRight), count);
        while (++line <= bottom) {
            count = addOverlaps(slot, cells.firstSlot(line, left), cells.firstSlot(line, pastRight), count);
        }
        return count;
    }

    private int addOverlaps(int slot, int start, int end, int count) {
        int x = cells.x[slot];
        int y = cells.y[slot];
        int radius = cells.radius[slot];
        for (int other = start; other < end; other++) {
            long clearance = Fixed.lengthSquared(x - cells.x[other], y - cells.y[other])
                    - Fixed.square(radius + cells.radius[other]);
            // Whether two bodies of a crowd overlap is a coin toss, so the sign bit stands in for a branch.
            pairs[count] = ((long) slot << Integer.SIZE) | other;
            count += (int) (clearance >>> 63);
        }
        return count;
    }

    private void pushApart(int count) {
        for (int pair = 0; pair < count; pair++) {
            int a = (int) (pairs[pair] >>> Integer.SIZE);
            int b = (int) pairs[pair];
            int awayX = cells.x[a] - cells.x[b];
            int awayY = cells.y[a] - cells.y[b];
            int distance = Fixed.length(awayX, awayY);
            long overlap = (long) cells.radius[a] + cells.radius[b] - distance;
            if (distance == 0) {
                int angle = ((cells.row[a] + cells.row[b]) * GOLDEN_STEP) >>> 16;
                awayX = Fixed.cos(angle);
                awayY = Fixed.sin(angle);
                distance = Fixed.ONE;
            }
            // Division rounds toward zero, so it makes no difference which body is a and which is b.
            long scale = overlap * strength / distance;
            long alongX = awayX * scale / Fixed.ONE;
            long alongY = awayY * scale / Fixed.ONE;
            sumX[a] += alongX;
            sumY[a] += alongY;
            sumX[b] -= alongX;
            sumY[b] -= alongY;
        }
    }

    private void clampSums() {
        Arrays.fill(pushX, 0);
        Arrays.fill(pushY, 0);
        for (int slot = 0; slot < cells.size(); slot++) {
            pushX[cells.row[slot]] = clamp(sumX[slot]);
            pushY[cells.row[slot]] = clamp(sumY[slot]);
        }
    }

    private int clamp(long sum) {
        return (int) Math.max(-maxPush, Math.min(sum, maxPush));
    }
}
