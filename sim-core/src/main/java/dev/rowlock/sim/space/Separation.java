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

    private final CellIndex cells;
    private final int strength;
    private final int maxPush;
    private final int[] neighbours;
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
        neighbours = new int[capacity];
        sumX = new long[capacity];
        sumY = new long[capacity];
        pushX = new int[capacity];
        pushY = new int[capacity];
    }

    /** Computes every push from the bodies that the grid holds now. It moves nothing. */
    public void update() {
        Arrays.fill(pushX, 0);
        Arrays.fill(pushY, 0);
        for (int slot = 0; slot < cells.size(); slot++) {
            pushApart(slot, findLaterNeighbours(slot));
            pushX[cells.row[slot]] = clamp(sumX[slot]);
            pushY[cells.row[slot]] = clamp(sumY[slot]);
            sumX[slot] = 0;
            sumY[slot] = 0;
        }
    }

    /** The push along x that the latest {@link #update} gave a row. */
    public int pushX(int row) {
        return pushX[row];
    }

    /** The push along y that the latest {@link #update} gave a row. */
    public int pushY(int row) {
        return pushY[row];
    }

    /** Looks only at later slots, so that each pair is met once. */
    private int findLaterNeighbours(int slot) {
        int reach = cells.radius[slot] + cells.maxRadius();
        int left = cells.column(cells.x[slot] - reach);
        int pastRight = cells.column(cells.x[slot] + reach) + 1;
        int line = cells.line(cells.y[slot]);
        int bottom = cells.line(cells.y[slot] + reach);
        int count = addOverlaps(slot, slot + 1, cells.firstSlot(line, pastRight), 0);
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
            neighbours[count] = other;
            count += (int) (clearance >>> 63);
        }
        return count;
    }

    private void pushApart(int slot, int count) {
        for (int i = 0; i < count; i++) {
            int other = neighbours[i];
            int awayX = cells.x[slot] - cells.x[other];
            int awayY = cells.y[slot] - cells.y[other];
            int distance = Fixed.length(awayX, awayY);
            long overlap = (long) cells.radius[slot] + cells.radius[other] - distance;
            if (distance == 0) {
                int angle = ((cells.row[slot] + cells.row[other]) * GOLDEN_STEP) >>> 16;
                awayX = Fixed.cos(angle);
                awayY = Fixed.sin(angle);
                distance = Fixed.ONE;
            }
            long scale = overlap * strength / distance;
            long alongX = awayX * scale / Fixed.ONE;
            long alongY = awayY * scale / Fixed.ONE;
            sumX[slot] += alongX;
            sumY[slot] += alongY;
            sumX[other] -= alongX;
            sumY[other] -= alongY;
        }
    }

    private int clamp(long sum) {
        return (int) Math.max(-maxPush, Math.min(sum, maxPush));
    }
}
