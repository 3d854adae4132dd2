package dev.rowlock.sim.space;

/** The tiles that a search has yet to expand: a binary heap that gives the lowest rank first, then the lowest tile. */
final class Frontier {
    /** Enough for the largest map. A rank has the other 39 bits of a positive long. */
    static final int TILE_BITS = 24;

    private final long[] heap;
    private final int[] placeOfTile;
    private int size;

    Frontier(int tiles) {
        heap = new long[tiles];
        placeOfTile = new int[tiles];
    }

    void clear() {
        size = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    void add(int tile, long rank) {
        siftUp(size++, rank << TILE_BITS | tile);
    }

    /** Gives a lower rank to a tile that is already here. */
    void promote(int tile, long rank) {
        siftUp(placeOfTile[tile], rank << TILE_BITS | tile);
    }

    int removeFirst() {
        int first = tileOf(heap[0]);
        siftDown(heap[--size]);
        return first;
    }

    private void siftUp(int place, long entry) {
        while (place > 0 && entry < heap[(place - 1) / 2]) {
            put(place, heap[(place - 1) / 2]);
            place = (place - 1) / 2;
        }
        put(place, entry);
    }

    private void siftDown(long entry) {
        int place = 0;
        for (int child = 1; child < size; child = 2 * place + 1) {
            // Without a branch, which would be mispredicted half the time. Past the end lies the entry itself.
            child += (int) ((heap[child + 1] - heap[child]) >>> 63);
            if (entry <= heap[child]) {
                break;
            }
            put(place, heap[child]);
            place = child;
        }
        put(place, entry);
    }

    private void put(int place, long entry) {
        heap[place] = entry;
        placeOfTile[tileOf(entry)] = place;
    }

    private static int tileOf(long entry) {
        return (int) entry & ((1 << TILE_BITS) - 1);
    }
}
