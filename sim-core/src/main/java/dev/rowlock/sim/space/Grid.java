package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Finds the round bodies of one table by place. It is not state: {@link #rebuild} it in every tick before asking it
 * anything, and again after rows move or are removed.
 *
 * <pre>{@code
 * grid.rebuild(enemies.x, enemies.y, enemies.radius, enemies.size());
 * int enemy = grid.firstHit(x, y, vx, vy, BULLET_RADIUS);
 * if (enemy != Table.NO_ROW && grid.hitFraction() <= map.sweep(x, y, vx, vy, BULLET_RADIUS)) { ... }
 * }</pre>
 */
public final class Grid {
    /** More than a sweep and the halving of a move can be out by. */
    private static final int ROUNDING_STEPS = 8;

    final TileMap map;
    final Bodies bodies;
    final CellIndex cells;
    final Cover cover;

    private final long[] foundRows;
    private Runnable[] whenChanged = {};
    private int hitRow = Table.NO_ROW;
    private int hitFraction = Sweep.MISS;

    /** An empty grid for a table of this capacity. Bodies outside the map are still found, only more slowly. */
    public Grid(TileMap map, int capacity) {
        this.map = map;
        bodies = new Bodies(capacity);
        cells = new CellIndex(map, capacity);
        cover = new Cover(map, capacity);
        foundRows = new long[capacity / Long.SIZE + 1];
    }

    /**
     * Takes a copy of the bodies in the first {@code rows} rows, leaving out those whose radius is not positive. If they
     * are the same as last time, it only compares them.
     */
    public void rebuild(int[] x, int[] y, int[] radius, int rows) {
        if (rows < 0 || rows > cells.capacity()) {
            throw new IllegalArgumentException(
                    "The grid holds " + cells.capacity() + " rows, not " + rows + "; give it the table's capacity");
        }
        if (!bodies.take(x, y, radius, rows)) {
            return;
        }
        try {
            for (Runnable listener : whenChanged) {
                listener.run();
            }
        } finally {
            // Even if a helper throws, since the next rebuild may find these bodies unchanged.
            cells.rebuild(bodies, x, y);
            cover.rebuild(x, y, radius, rows);
        }
    }

    /** The listener runs once the new bodies are copied, and before they are indexed. */
    void onChange(Runnable listener) {
        whenChanged = Arrays.copyOf(whenChanged, whenChanged.length + 1);
        whenChanged[whenChanged.length - 1] = listener;
    }

    /**
     * Lists the bodies that overlap a circle, lowest row first, for as long as there is room.
     *
     * @return how many rows were written
     */
    public int overlapping(int x, int y, int radius, int[] rows) {
        assert Sweep.isWithinReach(0, 0, radius) : Sweep.BEYOND_REACH;
        int reach = radius + cells.maxRadius();
        int left = cells.columns.cellOf(x - reach);
        int right = cells.columns.cellOf(x + reach);
        for (int line = cells.lines.cellOf(y - radius); line <= cells.lines.cellOf(y + radius); line++) {
            markOverlaps(cells.firstSlot(line, left), cells.firstSlot(line, right + 1), x, y, radius);
        }
        return drainFoundRows(rows);
    }

    /**
     * One row that overlaps a circle, or {@link Table#NO_ROW}. Which of several follows from the bodies alone, so it is
     * the same on every peer; use {@link #overlapping} to choose.
     */
    public int anyOverlap(int x, int y, int radius) {
        assert Sweep.isWithinReach(0, 0, radius) : Sweep.BEYOND_REACH;
        int reach = radius + cells.maxRadius();
        int left = cells.columns.cellOf(x - reach);
        int pastRight = cells.columns.cellOf(x + reach) + 1;
        for (int line = cells.lines.cellOf(y - radius), bottom = cells.lines.cellOf(y + radius);
                line <= bottom;
                line++) {
            for (int slot = cells.firstSlot(line, left), end = cells.firstSlot(line, pastRight); slot < end; slot++) {
                if (clearance(slot, x, y, radius) < 0) {
                    return cells.row[slot];
                }
            }
        }
        return Table.NO_ROW;
    }

    /** The row of the first body that a moving circle hits, the lowest if several tie, or {@link Table#NO_ROW}. */
    public int firstHit(int x, int y, int dx, int dy, int radius) {
        return firstHit(x, y, dx, dy, radius, row -> true);
    }

    /**
     * The first hit among some of the rows, for shots that pass through the dead or the already pierced.
     *
     * @param canHit has no side effects; keep it in a field, since a capturing lambda allocates
     */
    public int firstHit(int x, int y, int dx, int dy, int radius, IntPredicate canHit) {
        assert Sweep.isWithinReach(0, 0, radius) : Sweep.BEYOND_REACH;
        hitRow = Table.NO_ROW;
        hitFraction = Sweep.MISS;
        if (!Tiles.boxIsClear(cover.tiles, x, y, dx, dy, Math.max(radius, 1))) {
            searchCells(x, y, dx, dy, radius, canHit);
        }
        return hitRow;
    }

    /** How much of its move the latest {@link #firstHit} made before the hit, or {@link Sweep#MISS}. */
    public int hitFraction() {
        return hitFraction;
    }

    private void searchCells(int x, int y, int dx, int dy, int radius, IntPredicate canHit) {
        int reach = radius + cells.maxRadius();
        int left = cells.columns.cellOf(x + Math.min(dx, 0) - reach);
        int right = cells.columns.cellOf(x + Math.max(dx, 0) + reach);
        int bottom = cells.lines.cellOf(y + Math.max(dy, 0) + radius);
        // A circle round the whole move turns most bodies away more cheaply than a sweep does.
        int middleX = x + dx / 2;
        int middleY = y + dy / 2;
        int bound = radius + (Math.abs(dx) + Math.abs(dy)) / 2 + ROUNDING_STEPS;
        for (int line = cells.lines.cellOf(y + Math.min(dy, 0) - radius); line <= bottom; line++) {
            int end = cells.firstSlot(line, right + 1);
            for (int slot = cells.firstSlot(line, left); slot < end; slot++) {
                if (clearance(slot, middleX, middleY, bound) < 0) {
                    int radii = radius + cells.radius[slot];
                    keepIfFirst(
                            cells.row[slot], Sweep.circle(x, y, dx, dy, cells.x[slot], cells.y[slot], radii), canHit);
                }
            }
        }
    }

    /** Negative if a body overlaps a circle. */
    private long clearance(int slot, int x, int y, int radius) {
        return Fixed.lengthSquared(cells.x[slot] - x, cells.y[slot] - y) - Fixed.square(radius + cells.radius[slot]);
    }

    private void keepIfFirst(int row, int fraction, IntPredicate canHit) {
        if ((fraction < hitFraction || (fraction == hitFraction && row < hitRow)) && canHit.test(row)) {
            hitRow = row;
            hitFraction = fraction;
        }
    }

    private void markOverlaps(int start, int end, int x, int y, int radius) {
        for (int slot = start; slot < end; slot++) {
            if (clearance(slot, x, y, radius) < 0) {
                foundRows[cells.row[slot] >> 6] |= 1L << cells.row[slot];
            }
        }
    }

    private int drainFoundRows(int[] rows) {
        int count = 0;
        for (int word = 0; word < foundRows.length; word++) {
            for (long bits = foundRows[word]; bits != 0 && count < rows.length; bits &= bits - 1) {
                rows[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
            foundRows[word] = 0;
        }
        return count;
    }
}
