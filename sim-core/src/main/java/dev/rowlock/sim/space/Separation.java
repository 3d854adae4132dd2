package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;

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
    private final Overlaps overlaps;
    private final int maxPush;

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
        overlaps = new Overlaps(grid.cells, strength);
        this.maxPush = maxPush;
    }

    /** Computes every push from the bodies that the grid holds now. It moves nothing. */
    public void update() {
        overlaps.sum();
    }

    /** The push along x that the latest {@link #update} gave a row. */
    public int pushX(int row) {
        return clamp(overlaps.totalX(row));
    }

    /** The push along y that the latest {@link #update} gave a row. */
    public int pushY(int row) {
        return clamp(overlaps.totalY(row));
    }

    /** Clamps as an int where it can, since the JIT gives the long forms of min and max a branch. */
    private int clamp(long sum) {
        return sum == (int) sum ? Fixed.clamp((int) sum, -maxPush, maxPush) : Long.signum(sum) * maxPush;
    }
}
