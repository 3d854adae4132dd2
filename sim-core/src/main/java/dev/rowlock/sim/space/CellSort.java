package dev.rowlock.sim.space;

import java.util.Arrays;

/**
 * A counting sort of entries by cell. It keeps a bucket only for each occupied cell, found by counting bits, so an
 * empty cell costs one bit.
 */
final class CellSort {
    private final long[] occupied;
    private final int[] bucketsThroughWord;
    private final int[] bucketStart;

    // By entry.
    final int[] slotOf;
    private final int[] bucketOf;

    CellSort(int mostEntries, int lastCell) {
        occupied = new long[wordsThrough(lastCell)];
        bucketsThroughWord = new int[occupied.length];
        bucketStart = new int[mostEntries + 1];
        bucketOf = new int[mostEntries];
        slotOf = new int[mostEntries];
    }

    /** Gives each entry a slot. Those of one cell stay in their order. */
    void sort(int[] cellOf, int entries, int lastCell) {
        int words = wordsThrough(lastCell);
        markCells(cellOf, entries, words);
        int buckets = numberBuckets(words);
        fillBuckets(cellOf, entries, buckets);
        findStarts(buckets);
        addStarts(entries);
    }

    /** The first slot at or after a cell. */
    int firstSlot(int cell) {
        return bucketStart[bucket(cell)];
    }

    private static int wordsThrough(int cell) {
        return cell / Long.SIZE + 1;
    }

    private void markCells(int[] cellOf, int entries, int words) {
        Arrays.fill(occupied, 0, words, 0);
        for (int entry = 0; entry < entries; entry++) {
            occupied[cellOf[entry] >> 6] |= 1L << cellOf[entry];
        }
    }

    private int numberBuckets(int words) {
        int buckets = 0;
        for (int word = 0; word < words; word++) {
            buckets += Long.bitCount(occupied[word]);
            bucketsThroughWord[word] = buckets;
        }
        return buckets;
    }

    /** Leaves each bucket's size in place of its start, and each entry's rank there in place of its slot. */
    private void fillBuckets(int[] cellOf, int entries, int buckets) {
        for (int entry = 0; entry < entries; entry++) {
            bucketOf[entry] = bucket(cellOf[entry]);
        }
        Arrays.fill(bucketStart, 0, buckets + 1, 0);
        for (int entry = 0; entry < entries; entry++) {
            slotOf[entry] = bucketStart[bucketOf[entry]]++;
        }
    }

    private void findStarts(int buckets) {
        for (int bucket = 0, start = 0; bucket <= buckets; bucket++) {
            int size = bucketStart[bucket];
            bucketStart[bucket] = start;
            start += size;
        }
    }

    private void addStarts(int entries) {
        for (int entry = 0; entry < entries; entry++) {
            slotOf[entry] += bucketStart[bucketOf[entry]];
        }
    }

    /** The number of occupied cells before this one. */
    private int bucket(int cell) {
        return bucketsThroughWord[cell >> 6] - Long.bitCount(occupied[cell >> 6] >>> cell);
    }
}
