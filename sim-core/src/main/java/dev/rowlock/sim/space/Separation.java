package dev.rowlock.sim.space;

import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.math.Fixed;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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
    private final CellIndex cells;
    private final Overlaps overlaps;
    private final @Nullable HeadStart headStart;
    private final Pushes byRow;
    private final int[] pushX;
    private final int[] pushY;
    private final int maxPush;
    private int mostRows;

    /**
     * Sets how hard bodies push.
     *
     * @param strength the fraction of an overlap by which each of its two bodies moves, from 0 to {@link Fixed#ONE}
     * @param maxPush the most that a body is pushed along each axis, in tiles
     */
    public Separation(Grid grid, int strength, int maxPush) {
        this(grid, strength, maxPush, Helper.NONE);
    }

    /**
     * Also lets a helper begin on a large crowd whenever the grid is rebuilt, which changes no push. The more that a tick
     * does between the rebuild and {@link #update}, the less is left by then.
     *
     * @param helper what {@code Rules.helper} returns
     */
    public Separation(Grid grid, int strength, int maxPush, Helper helper) {
        if (strength < 0 || strength > Fixed.ONE || maxPush < 0) {
            throw new IllegalArgumentException("Separation needs a strength from 0 to 1 and a maxPush of 0 or more");
        }
        cells = grid.cells;
        overlaps = new Overlaps(cells, strength);
        byRow = new Pushes(cells.capacity());
        pushX = new int[cells.capacity()];
        pushY = new int[cells.capacity()];
        this.maxPush = maxPush;
        boolean canBeHelped =
                Objects.requireNonNull(helper, "helper") != Helper.NONE && cells.capacity() >= HeadStart.MIN_BODIES;
        headStart = canBeHelped ? new HeadStart(grid, strength, helper) : null;
        if (headStart != null) {
            grid.onChange(headStart::begin);
        }
    }

    /** Computes every push from the bodies that the grid holds now. It moves nothing. */
    public void update() {
        int slots = overlaps.restart();
        mostRows = Math.max(mostRows, cells.rows());
        byRow.clear(mostRows, overlaps.sumBound());
        int helped = 0;
        if (headStart == null) {
            overlaps.add(0, slots);
        } else {
            helped = headStart.meet(overlaps);
            byRow.addAll(headStart.sums(), 0, helped, cells.row);
        }
        byRow.addAll(overlaps.sums, helped, slots, cells.row);
        byRow.saturateInto(pushX, pushY, mostRows);
        clampAll(pushX);
        clampAll(pushY);
    }

    /** The push along x that the latest {@link #update} gave a row. */
    public int pushX(int row) {
        return pushX[row];
    }

    /** The push along y that the latest {@link #update} gave a row. */
    public int pushY(int row) {
        return pushY[row];
    }

    /** It clamps by sign bits: JDK 17 vectorises no min or max. */
    private void clampAll(int[] pushes) {
        for (int row = 0; row < mostRows; row++) {
            int sign = pushes[row] >> 31;
            int excess = (pushes[row] ^ sign) - sign - maxPush;
            pushes[row] = ((maxPush + (excess & (excess >> 31))) ^ sign) - sign;
        }
    }
}
