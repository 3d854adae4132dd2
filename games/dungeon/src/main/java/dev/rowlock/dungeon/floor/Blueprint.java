package dev.rowlock.dungeon.floor;

import dev.rowlock.sim.space.TileFlag;
import java.util.List;

/**
 * An authored place, with one character for each tile. Any character that is not named here is a mark on plain floor.
 *
 * @param rows from north to south
 */
public record Blueprint(List<String> rows) {
    /** A wall, and a wall that bears a light. */
    public static final char WALL = '#', LAMP = '*';
    /** Plain floor, and floor with a pattern. */
    public static final char FLOOR = '.', INLAY = ',';
    /** A tile of the outer wall that a floor may open. */
    public static final char GATE = '+';

    private static final int MIN_SIDE = 8;
    private static final int MAX_SIDE = 100;

    /** Requires a walled rectangle, all of which a body two tiles wide can reach. */
    public Blueprint {
        rows = List.copyOf(rows);
        int width = rows.isEmpty() ? 0 : rows.get(0).length();
        if (Math.min(width, rows.size()) < MIN_SIDE || Math.max(width, rows.size()) > MAX_SIDE) {
            throw new IllegalArgumentException("a plan must be " + MIN_SIDE + " to " + MAX_SIDE + " tiles each way");
        }
        for (int y = 0; y < rows.size(); y++) {
            if (rows.get(y).length() != width) {
                throw new IllegalArgumentException("rows[" + y + "] must be " + width + " tiles long, as the first is");
            }
        }
        Enclosure.requireWalledAndWhole(rows, width);
    }

    /** The number of tiles along x. */
    public int width() {
        return rows.get(0).length();
    }

    /** The number of tiles along y. */
    public int height() {
        return rows.size();
    }

    /** The character of a tile. Everything outside the plan is {@link #WALL}. */
    public char at(int x, int y) {
        return x >= 0 && y >= 0 && x < width() && y < height() ? rows.get(y).charAt(x) : WALL;
    }

    /** Whether a tile is a wall while every gate is shut. */
    public boolean isWall(int x, int y) {
        return isSolid(at(x, y)) || at(x, y) == GATE;
    }

    /** The row of a mark, or -1 if the plan has none. */
    public int rowOf(char mark) {
        for (int y = 0; y < height(); y++) {
            if (rows.get(y).indexOf(mark) >= 0) {
                return y;
            }
        }
        return -1;
    }

    /** The column of a mark that the plan has. */
    public int columnOf(char mark) {
        return rows.get(rowOf(mark)).indexOf(mark);
    }

    /** Copies the walls into a map, with every gate shut. */
    public void stamp(TileFlag walls, int left, int top) {
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                walls.set(left + x, top + y, isWall(x, y));
            }
        }
    }

    /**
     * Checks the marks.
     *
     * @param once those that must stand on exactly one tile each
     * @param others those that are allowed besides
     * @throws IllegalArgumentException if the plan differs
     */
    public void requireMarks(String once, String others) {
        String tiles = String.join("", rows);
        for (int i = 0; i < once.length(); i++) {
            char mark = once.charAt(i);
            if (tiles.indexOf(mark) < 0 || tiles.indexOf(mark) != tiles.lastIndexOf(mark)) {
                throw new IllegalArgumentException("the plan must have exactly one \"" + mark + "\"");
            }
        }
        String known = "" + WALL + LAMP + FLOOR + INLAY + once + others;
        for (int i = 0; i < tiles.length(); i++) {
            char tile = tiles.charAt(i);
            if (known.indexOf(tile) < 0) {
                throw new IllegalArgumentException("the plan has a \"" + tile + "\"; use only " + known);
            }
        }
    }

    /**
     * Checks that there is room round a mark.
     *
     * @throws IllegalArgumentException if a wall is within so many tiles of it
     */
    public void requireRoomAround(char mark, int tiles) {
        for (int y = rowOf(mark) - tiles; y <= rowOf(mark) + tiles; y++) {
            for (int x = columnOf(mark) - tiles; x <= columnOf(mark) + tiles; x++) {
                if (isWall(x, y)) {
                    throw new IllegalArgumentException(
                            "the \"" + mark + "\" needs " + tiles + " tiles of floor on every side");
                }
            }
        }
    }

    static boolean isSolid(char tile) {
        return tile == WALL || tile == LAMP;
    }
}
