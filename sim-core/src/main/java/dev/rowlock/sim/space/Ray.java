package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;

/**
 * Straight lines from a point along an angle, for hitscan weapons and sight. Walls and bodies are asked separately, so
 * a ray that stops at walls is two calls:
 *
 * <pre>{@code
 * int length = Ray.toWall(map, x, y, angle, RANGE);
 * Ray.cast(grid, x, y, angle, length, 0, hits);
 * for (int hit = 0; hit < hits.size(); hit++) { ... hits.row(hit) ... }
 * }</pre>
 */
public final class Ray {
    private Ray() {}

    /** How far a ray goes before it would touch a wall, or {@code range} if it touches none that near. */
    public static int toWall(TileMap map, int x, int y, int angle, int range) {
        int fraction = map.sweep(x, y, Fixed.mul(Fixed.cos(angle), range), Fixed.mul(Fixed.sin(angle), range), 0);
        return fraction == Sweep.MISS ? range : Fixed.mul(range, fraction);
    }

    /**
     * Lists every body along a ray, by the distance at which the ray enters it: 0 for a body round its start. It looks
     * only at the cells beside the ray, so the cost follows the length in any direction.
     *
     * @param radius half the ray's width, or zero for a line
     */
    public static void cast(Grid grid, int x, int y, int angle, int range, int radius, Hits hits) {
        assert Sweep.isWithinReach(0, 0, radius) : Sweep.BEYOND_REACH;
        hits.clear();
        CellIndex cells = grid.cells;
        int dx = Fixed.mul(Fixed.cos(angle), range);
        int dy = Fixed.mul(Fixed.sin(angle), range);
        // One step more than any body reaches, for the rounding in offsetAt.
        int reach = radius + cells.maxRadius() + 1;
        // Each body is taken in its home line, which is that of its top.
        int reachUp = reach + cells.maxRadius();
        int reachDown = radius + 1;
        Axis lines = cells.lines;
        int top = lines.cellOf(y + Math.min(dy, 0) - reachUp);
        int bottom = lines.cellOf(y + Math.max(dy, 0) + reachDown);
        for (int line = top; line <= bottom; line++) {
            // The outermost lines go on for ever.
            int enter = offsetAt(line == top ? Integer.MIN_VALUE : lines.startOf(line) - reachDown - y, dx, dy);
            int leave = offsetAt(line == bottom ? Integer.MAX_VALUE : lines.startOf(line + 1) + reachUp - y, dx, dy);
            int left = cells.columns.cellOf(x + Math.min(enter, leave) - reach);
            int right = cells.columns.cellOf(x + Math.max(enter, leave) + reach);
            int end = cells.firstSlot(line, right + 1);
            for (int slot = cells.firstSlot(line, left); slot < end; slot++) {
                if (cells.guest(slot) != 0) {
                    continue;
                }
                int fraction = Sweep.circle(x, y, dx, dy, cells.x[slot], cells.y[slot], radius + cells.radius[slot]);
                if (fraction != Sweep.MISS) {
                    hits.add(cells.row[slot], Fixed.mul(range, fraction));
                }
            }
        }
    }

    /** How far along x a move is when it has come this far along y, or at whichever of its ends is nearer to that. */
    private static int offsetAt(int offsetY, int dx, int dy) {
        if (dy == 0) {
            return offsetY < 0 ? 0 : dx;
        }
        return Fixed.mulDiv(dx, Fixed.clamp(offsetY, Math.min(dy, 0), Math.max(dy, 0)), dy);
    }
}
