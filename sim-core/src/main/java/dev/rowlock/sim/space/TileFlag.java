package dev.rowlock.sim.space;

import java.util.Arrays;

/** One bit of state for each tile of a {@link TileMap}, addressed by whole tile numbers. It starts clear. */
public final class TileFlag {
    /** Bit {@code x % 64} of word {@code y * wordsPerRow + x / 64}. */
    final long[] words;

    private final int width;
    private final int height;
    private final int wordsPerRow;
    private final boolean outside;

    TileFlag(long[] words, int width, int height, boolean outside) {
        this.words = words;
        this.width = width;
        this.height = height;
        this.wordsPerRow = wordsPerRow(width);
        this.outside = outside;
    }

    /** Whether a tile has this flag. Outside the map every tile is a wall and has no other flag. */
    public boolean get(int tileX, int tileY) {
        return inside(tileX, tileY, tileX, tileY) ? (words[word(tileX, tileY)] & (1L << tileX)) != 0 : outside;
    }

    /** Sets or clears the flag on one tile. A tile outside the map stays as it is. */
    public void set(int tileX, int tileY, boolean value) {
        if (inside(tileX, tileY, tileX, tileY)) {
            int word = word(tileX, tileY);
            words[word] = value ? words[word] | (1L << tileX) : words[word] & ~(1L << tileX);
        }
    }

    /** Sets or clears the flag on the part of a rectangle that lies inside the map. */
    public void fill(int tileX, int tileY, int tilesWide, int tilesHigh, boolean value) {
        long right = Math.min((long) tileX + tilesWide, width) - 1;
        long endY = Math.min((long) tileY + tilesHigh, height);
        for (int y = Math.max(tileY, 0); y < endY; y++) {
            for (int x = Math.max(tileX, 0); x <= right; x = (x | 63) + 1) {
                long tiles = span(x, (int) Math.min(right, x | 63));
                int word = word(x, y);
                words[word] = value ? words[word] | tiles : words[word] & ~tiles;
            }
        }
    }

    /** Clears the flag on every tile of the map. */
    public void clear() {
        Arrays.fill(words, 0);
    }

    /** A flag for a map's tiles that is not state. */
    static TileFlag scratch(TileMap map) {
        return new TileFlag(new long[map.walls().words.length], map.width(), map.height(), true);
    }

    /** Sets the flag wherever another of the same map is set. */
    void setAll(TileFlag other) {
        for (int word = 0; word < words.length; word++) {
            words[word] |= other.words[word];
        }
    }

    static int wordsPerRow(int width) {
        return (width + Long.SIZE - 1) / Long.SIZE;
    }

    /** Whether a box of tiles, edges included, is wholly on the map and without this flag. */
    boolean isClear(int left, int top, int right, int bottom) {
        if (!inside(left, top, right, bottom)) {
            return false;
        }
        if (!isInTwoWords(left, top, right, bottom)) {
            return isLargeBoxClear(left, top, right, bottom);
        }
        return ((words[word(left, top)] | words[word(left, bottom)]) & span(left, right)) == 0;
    }

    /** Sets the flag on the part of a box, edges included, that lies on the map. */
    void setBox(int left, int top, int right, int bottom) {
        if (inside(left, top, right, bottom) && ((right - left) | (bottom - top)) <= 1) {
            words[word(left, top)] |= 1L << left;
            words[word(left, bottom)] |= 1L << left;
            words[word(right, top)] |= 1L << right;
            words[word(right, bottom)] |= 1L << right;
        } else {
            fill(left, top, right - left + 1, bottom - top + 1, true);
        }
    }

    /** The flags of eight tiles in a row, from a multiple of eight. Tiles past the map's edge read as set. */
    int eightFrom(int tileX, int tileY) {
        int pastEdge = -1 << Math.min(width - tileX, 8);
        return ((int) (words[word(tileX, tileY)] >>> tileX) | pastEdge) & 0xFF;
    }

    private boolean isLargeBoxClear(int left, int top, int right, int bottom) {
        long found = 0;
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x = (x | 63) + 1) {
                found |= words[word(x, y)] & span(x, Math.min(right, x | 63));
            }
        }
        return found == 0;
    }

    /** True of the box round almost any bullet or small body, which then needs no loop. */
    private static boolean isInTwoWords(int left, int top, int right, int bottom) {
        return left >> 6 == right >> 6 && bottom - top <= 1;
    }

    /** The bits of the tiles from left to right, which share a word. */
    private static long span(int left, int right) {
        return (2L << right) - (1L << left);
    }

    private boolean inside(int left, int top, int right, int bottom) {
        return (left | top) >= 0 && right < width && bottom < height;
    }

    private int word(int tileX, int tileY) {
        return tileY * wordsPerRow + (tileX >> 6);
    }
}
