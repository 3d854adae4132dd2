package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/**
 * A rectangle of square tiles held in declared state, and what its walls do to round bodies. Tile (3, 5) covers the
 * points from (3, 5) to just short of (4, 6). Everything outside the map is wall. A body may touch a wall; only an
 * overlap counts.
 *
 * <pre>{@code
 * var map = new TileMap(state, "map", 64, 64);
 * map.walls().fill(10, 10, 3, 3, true);
 * map.slide(pilots.x, pilots.y, row, dx, dy, RADIUS);
 * }</pre>
 */
public final class TileMap {
    /** The most tiles along either side. */
    public static final int MAX_SIDE = 4096;

    private final int width;
    private final int height;
    private final Planes planes;
    private final TileFlag walls;
    private final WallSlide slide;
    private final WallSweep sweep;

    /** Declares a map with no walls in it, as a table of that name. */
    public TileMap(State state, String name, int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "The map " + name + " is " + width + " by " + height + " tiles; use sides from 1 to " + MAX_SIDE);
        }
        this.width = width;
        this.height = height;
        planes = new Planes(state, name, TileFlag.wordsPerRow(width) * height);
        walls = new TileFlag(planes.declare("wall"), width, height, true);
        slide = new WallSlide(walls);
        sweep = new WallSweep(walls);
    }

    /** The number of tiles along x. */
    public int width() {
        return width;
    }

    /** The number of tiles along y. */
    public int height() {
        return height;
    }

    /** The tiles that stop bodies, shots and sight. They may change at any time. */
    public TileFlag walls() {
        return walls;
    }

    /** Declares another flag for every tile, such as lava. What it means is up to the game. */
    public TileFlag flag(String name) {
        return new TileFlag(planes.declare(name), width, height, false);
    }

    /** The Q16.16 coordinate of the middle of a tile. */
    public static int centreOf(int tile) {
        return Fixed.of(tile) + Fixed.HALF;
    }

    /** Whether a body of positive radius can stand here without overlapping a wall. */
    public boolean fits(int x, int y, int radius) {
        return slide.fits(x, y, radius);
    }

    /**
     * Moves the body in one row of two position columns, sliding along walls and round their corners. At any speed, a
     * body that {@link #fits} still fits afterwards and has crossed no wall. One that overlaps a wall is pushed out if
     * there is room and its centre is outside the wall, and otherwise stays.
     *
     * @param radius at least 1/256; near a wall, the move is made in steps of half of it
     * @return whether a wall changed the move
     */
    public boolean slide(int[] x, int[] y, int row, int dx, int dy, int radius) {
        return slide.move(x, y, row, dx, dy, radius);
    }

    /**
     * How much of a straight move a body makes before it hits a wall.
     *
     * @param radius zero for a ray, which may not even touch a wall
     * @return a fraction from 0 to {@link Fixed#ONE} that stops just short of the wall, or {@link Sweep#MISS}
     */
    public int sweep(int x, int y, int dx, int dy, int radius) {
        return sweep.firstContact(x, y, dx, dy, Math.max(radius, 1));
    }

    /** Whether a {@link #sweep} would miss, which is quicker to tell than where it would hit. */
    public boolean isClear(int x, int y, int dx, int dy, int radius) {
        return sweep.misses(x, y, dx, dy, Math.max(radius, 1));
    }

    /** Whether the line between two points touches no wall, so a diagonal gap between two walls is closed. */
    public boolean lineOfSight(int fromX, int fromY, int toX, int toY) {
        return isClear(fromX, fromY, toX - fromX, toY - fromY, 0);
    }

    private static final class Planes extends FixedTable {
        Planes(State state, String name, int words) {
            super(state, name, words);
        }

        long[] declare(String flag) {
            return bits(flag);
        }
    }
}
