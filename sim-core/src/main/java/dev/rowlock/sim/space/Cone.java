package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;

/**
 * A slice of a circle, for melee swings and fields of view. It takes no notice of walls; add
 * {@link TileMap#lineOfSight} where they matter.
 *
 * <pre>{@code
 * Cone.find(grid, x, y, aim, Fixed.angleOfDegrees(45), REACH, hits);
 * }</pre>
 */
public final class Cone {
    private Cone() {}

    /**
     * Lists every body that a cone {@link #overlaps}, by the distance to its centre.
     *
     * @param halfAngle how far the cone opens to each side of {@code angle}; half a turn makes it a whole circle
     */
    public static void find(Grid grid, int x, int y, int angle, int halfAngle, int range, Hits hits) {
        assert Sweep.isWithinReach(0, 0, range) : Sweep.BEYOND_REACH;
        hits.clear();
        CellIndex cells = grid.cells;
        int reach = range + cells.maxRadius();
        int left = cells.columns.cellOf(x - reach);
        int right = cells.columns.cellOf(x + reach);
        int top = cells.lines.cellOf(y - range);
        for (int line = top; line <= cells.lines.cellOf(y + range); line++) {
            int end = cells.firstSlot(line, right + 1);
            for (int slot = cells.firstSlot(line, left); slot < end; slot++) {
                int toX = cells.x[slot] - x;
                int toY = cells.y[slot] - y;
                boolean wasSeenAbove = line > top && cells.guest(slot) != 0;
                if (!wasSeenAbove && overlaps(angle, halfAngle, range, toX, toY, cells.radius[slot])) {
                    hits.add(cells.row[slot], Fixed.length(toX, toY));
                }
            }
        }
    }

    /** Whether any part of a body, whose centre is (toX, toY) from the cone's tip, is inside the cone. */
    public static boolean overlaps(int angle, int halfAngle, int range, int toX, int toY, int radius) {
        if (Fixed.lengthSquared(toX, toY) >= Fixed.square(range + radius)) {
            return false;
        }
        int off = Fixed.angleDifference(angle, Fixed.atan2(toY, toX));
        if (Math.abs(off) <= halfAngle) {
            return true;
        }
        int edge = off < 0 ? angle - halfAngle : angle + halfAngle;
        int edgeX = Fixed.mul(Fixed.cos(edge), range);
        int edgeY = Fixed.mul(Fixed.sin(edge), range);
        return Sweep.circle(0, 0, edgeX, edgeY, toX, toY, radius) != Sweep.MISS;
    }
}
