package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;

/**
 * Bodies copied into slots in order of cell, line by line, so that the cells of a line are one run of slots. The
 * counting sort keeps a bucket only for each occupied cell, found by counting bits, so an empty cell costs one bit.
 */
final class CellIndex {
    // A cell is one tile high: narrow cells trim a run of slots, where low ones would add more runs.
    private static final int MIN_CELL_WIDTH_BITS = Fixed.FRACTION_BITS - 1;
    private static final int CELL_HEIGHT_BITS = Fixed.FRACTION_BITS;
    private static final int LEFT_OUT = -1;

    /** Cells widen to keep within this many for each row, so that a few bodies do not pay for a large map. */
    private static final int CELLS_PER_ROW = 256;

    // By slot.
    final int[] x;
    final int[] y;
    final int[] radius;
    final int[] row;

    final int lines;
    final int widthTiles;

    private final long[] occupied;
    private final int[] bucketsThroughWord;
    private final int[] bucketStart;
    private final int[] keyOfRow;
    private final int[] lineOfRow;
    private int cellWidthBits;
    private int columns;
    private int words;
    private int rows;
    private int size;
    private int maxRadius;

    CellIndex(TileMap map, int capacity) {
        x = new int[capacity];
        y = new int[capacity];
        radius = new int[capacity];
        row = new int[capacity];
        widthTiles = map.width();
        lines = Fixed.of(map.height()) >> CELL_HEIGHT_BITS;
        chooseCellWidth(capacity);
        occupied = new long[words];
        bucketsThroughWord = new int[occupied.length];
        bucketStart = new int[capacity + 1];
        keyOfRow = new int[capacity];
        lineOfRow = new int[capacity];
    }

    int size() {
        return size;
    }

    /** The rows that the bodies were taken from, counting those that were left out. */
    int rows() {
        return rows;
    }

    int maxRadius() {
        return maxRadius;
    }

    /** The column of cells that holds a coordinate; the outermost ones take everything beyond the map. */
    int column(int pointX) {
        return Fixed.clamp(pointX >> cellWidthBits, 0, columns - 1);
    }

    int line(int pointY) {
        return Fixed.clamp(pointY >> CELL_HEIGHT_BITS, 0, lines - 1);
    }

    /** The first slot at or after a cell. The column may be one past the last. */
    int firstSlot(int line, int column) {
        return bucketStart[bucket(line * columns + column)];
    }

    void rebuild(int[] bodyX, int[] bodyY, int[] bodyRadius, int rows) {
        this.rows = rows;
        chooseCellWidth(rows);
        markCells(bodyX, bodyY, bodyRadius, rows);
        sizeBuckets(numberBuckets(), rows);
        // Each bucket fills from its end, which leaves its rows in order and its counter at its start.
        for (int body = rows - 1; body >= 0; body--) {
            if (keyOfRow[body] != LEFT_OUT) {
                int slot = --bucketStart[keyOfRow[body]];
                x[slot] = bodyX[body];
                y[slot] = bodyY[body];
                radius[slot] = bodyRadius[body];
                row[slot] = body;
            }
        }
    }

    private void chooseCellWidth(int rows) {
        int lastX = Fixed.of(widthTiles) - 1;
        int mostColumns = (int) Math.min((long) rows * CELLS_PER_ROW / lines + 1, Integer.MAX_VALUE);
        cellWidthBits = Math.max(Cells.bitsOf(lastX / mostColumns), MIN_CELL_WIDTH_BITS);
        columns = (lastX >> cellWidthBits) + 1;
        words = columns * lines / Long.SIZE + 1;
    }

    /** Sets each row's key to its cell. */
    private void markCells(int[] bodyX, int[] bodyY, int[] bodyRadius, int rows) {
        Arrays.fill(occupied, 0, words, 0);
        Cells.number(bodyX, 0, cellWidthBits, columns, keyOfRow, rows);
        Cells.number(bodyY, 0, CELL_HEIGHT_BITS, lines, lineOfRow, rows);
        int largest = 0;
        for (int body = 0; body < rows; body++) {
            if (bodyRadius[body] > 0) {
                int cell = lineOfRow[body] * columns + keyOfRow[body];
                occupied[cell >> 6] |= 1L << cell;
                keyOfRow[body] = cell;
                largest = Math.max(largest, bodyRadius[body]);
            } else {
                keyOfRow[body] = LEFT_OUT;
            }
        }
        maxRadius = largest;
    }

    private int numberBuckets() {
        int buckets = 0;
        for (int word = 0; word < words; word++) {
            buckets += Long.bitCount(occupied[word]);
            bucketsThroughWord[word] = buckets;
        }
        return buckets;
    }

    /** Turns each row's key from its cell into its bucket, and sets each bucket's counter to its end. */
    private void sizeBuckets(int buckets, int rows) {
        Arrays.fill(bucketStart, 0, buckets + 1, 0);
        for (int body = 0; body < rows; body++) {
            if (keyOfRow[body] != LEFT_OUT) {
                keyOfRow[body] = bucket(keyOfRow[body]);
                bucketStart[keyOfRow[body]]++;
            }
        }
        int end = 0;
        for (int bucket = 0; bucket <= buckets; bucket++) {
            end += bucketStart[bucket];
            bucketStart[bucket] = end;
        }
        size = end;
    }

    /** The number of occupied cells before this one. */
    private int bucket(int cell) {
        return bucketsThroughWord[cell >> 6] - Long.bitCount(occupied[cell >> 6] >>> cell);
    }
}
