package dev.rowlock.sim.space;

/**
 * The bodies that a {@link Ray} or a {@link Cone} found: nearest first, and the lowest row first among equals. It keeps
 * only the nearest that it has room for, and each query empties it.
 */
public final class Hits {
    /** Distance above row, so that one comparison orders by both. */
    private final long[] keys;

    private int size;

    /** An empty list with room for this many bodies. */
    public Hits(int capacity) {
        keys = new long[capacity];
    }

    /** How many bodies the latest query found, up to the capacity. */
    public int size() {
        return size;
    }

    /** The table row of a body, where index 0 is the nearest. */
    public int row(int index) {
        return (int) keys[index];
    }

    /** How far a body is from where the query started, in Q16.16 tiles. Each query says what it measures to. */
    public int distance(int index) {
        return (int) (keys[index] >> Integer.SIZE);
    }

    void clear() {
        size = 0;
    }

    void add(int row, int distance) {
        long key = (long) distance << Integer.SIZE | row;
        if (size < keys.length) {
            size++;
        } else if (size == 0 || key > keys[size - 1]) {
            return;
        }
        int index = size - 1;
        for (; index > 0 && keys[index - 1] > key; index--) {
            keys[index] = keys[index - 1];
        }
        keys[index] = key;
    }
}
