package dev.rowlock.sim.space;

import java.util.Arrays;

/** One bit for each key of {@link BoxKeys}, so that testing or covering a whole box touches one word. */
final class BoxSet {
    private final int lineWords;
    private final int planeWords;

    /** Padded to a power of two, so that a mask spares the bounds test and gives an unfit box the last bit. */
    private final long[] planes;

    /** The JIT vectorises a loop only if all its arrays share an index, so neighbours are first copied here. */
    private final long[] shifted;

    BoxSet(TileMap map) {
        lineWords = TileFlag.wordsPerRow(map.width());
        planeWords = lineWords * map.height();
        planes = new long[Integer.highestOneBit(8 * planeWords - 1)];
        shifted = new long[2 * planeWords];
    }

    /** Becomes every box that holds a tile with either of two flags, and every unfit one. */
    void takeBoxesOver(TileFlag one, TileFlag other) {
        or(one.words, other.words, planes, planeWords);
        // What wraps round a line or a plane lands on boxes that leave the map, and those have no key.
        System.arraycopy(planes, 1, shifted, 0, planeWords);
        widenLeft(planes, shifted, planeWords);
        System.arraycopy(shifted, 0, planes, planeWords, planeWords);
        System.arraycopy(planes, lineWords, shifted, 0, 2 * planeWords);
        or(planes, shifted, shifted, 2 * planeWords);
        System.arraycopy(shifted, 0, planes, 2 * planeWords, 2 * planeWords);
        planes[planes.length - 1] |= Long.MIN_VALUE;
    }

    /** Lists the indices of the keys that are in the set, and returns how many there are. */
    int find(int[] keys, int count, int[] indices) {
        int found = 0;
        // A branch would often be mispredicted, so every index is written, and only one that is in the set is kept.
        for (int i = 0; i < count; i++) {
            indices[found] = i;
            found += (int) (planes[word(keys[i])] >>> keys[i]) & 1;
        }
        return found;
    }

    /**
     * Sets a flag on the tiles of the boxes that fit, and clears it on the others. The set is left meaningless.
     *
     * @return whether any box was unfit
     */
    boolean cover(int[] keys, int count, TileFlag flag) {
        Arrays.fill(planes, 0);
        for (int i = 0; i < count; i++) {
            planes[word(keys[i])] |= 1L << keys[i];
        }
        boolean anyUnfit = planes[planes.length - 1] < 0;
        planes[planes.length - 1] &= Long.MAX_VALUE;
        // A high box becomes two low ones, and then a wide box becomes two tiles.
        System.arraycopy(planes, 2 * planeWords, shifted, 0, 2 * planeWords);
        or(planes, shifted, planes, 2 * planeWords);
        // The first line of shifted stays as it was, and has just been added.
        System.arraycopy(planes, 2 * planeWords, shifted, lineWords, 2 * planeWords - lineWords);
        or(planes, shifted, planes, 2 * planeWords);
        System.arraycopy(planes, planeWords, shifted, 0, planeWords);
        System.arraycopy(planes, planeWords, flag.words, 1, planeWords - 1);
        flag.words[0] = 0;
        widenRight(planes, shifted, flag.words, planeWords);
        return anyUnfit;
    }

    private int word(int key) {
        return (key >> 6) & (planes.length - 1);
    }

    private static void or(long[] one, long[] other, long[] result, int words) {
        for (int word = 0; word < words; word++) {
            result[word] = one[word] | other[word];
        }
    }

    /** Writes over the words that follow each word of tiles. */
    private static void widenLeft(long[] tiles, long[] following, int words) {
        for (int word = 0; word < words; word++) {
            following[word] = tiles[word] | (tiles[word] >>> 1) | (following[word] << 63);
        }
    }

    /** Writes over the words that precede each word of wide boxes. */
    private static void widenRight(long[] tiles, long[] wide, long[] preceding, int words) {
        for (int word = 0; word < words; word++) {
            preceding[word] = tiles[word] | wide[word] | (wide[word] << 1) | (preceding[word] >>> 63);
        }
    }
}
