package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;

/**
 * Names the box of tiles round each of many bodies by one number. A box of one or two tiles a side is its top left
 * tile's bit in one of four planes, each laid out as a {@link TileFlag}: one tile, two wide, two high, and two by two.
 *
 * <p>The loops vectorise only while they stay this short, with sign bits in place of branches, min and max.
 */
final class BoxKeys {
    /** The key of a box that is longer than two tiles or leaves the map. */
    static final int UNFIT = -1;

    /** By row. */
    final int[] keys;

    private final TileMap map;
    private final int lineKeys;
    private final int planeKeys;

    BoxKeys(TileMap map, int capacity) {
        this.map = map;
        keys = new int[capacity];
        lineKeys = TileFlag.wordsPerRow(map.width()) * Long.SIZE;
        planeKeys = lineKeys * map.height();
    }

    /** Starts again. Add both axes next. */
    void restart(int rows) {
        Arrays.fill(keys, 0, rows, 0);
    }

    /** Starts again, with the rows whose value is at most a limit already {@link #UNFIT}. */
    void restart(int[] values, int limit, int rows) {
        for (int row = 0; row < rows; row++) {
            keys[row] = ~((limit - values[row]) >> 31);
        }
    }

    void addX(int[] centre, int[] reach, int rows) {
        addAxis(centre, reach, map.width(), 1 - planeKeys, planeKeys, rows);
    }

    void addY(int[] centre, int[] reach, int rows) {
        addAxis(centre, reach, map.height(), lineKeys - 2 * planeKeys, 2 * planeKeys, rows);
    }

    /** A box reaches one step further each way than its body, since a ray may not even touch a wall. */
    private void addAxis(int[] centre, int[] reach, int tiles, int firstKeys, int lastKeys, int rows) {
        for (int row = 0; row < rows; row++) {
            int first = Fixed.floor(centre[row] - reach[row] - 1);
            int last = Fixed.floor(centre[row] + reach[row]);
            int unfit = keys[row] | first | ~(last - tiles) | (first - last + 1);
            keys[row] = (keys[row] + first * firstKeys + last * lastKeys) | (unfit >> 31);
        }
    }
}
