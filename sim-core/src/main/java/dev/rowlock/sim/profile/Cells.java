package dev.rowlock.sim.profile;

import dev.rowlock.sim.state.RowLists;

/**
 * Where the state keeps one field of a character: some values for each pilot. The factories cover columns and
 * lists; implement it for anything else, as simulation code.
 */
public interface Cells {
    /** The most values that one pilot can have. */
    int capacity();

    /** How many values a pilot has now. */
    default int size(int pilot) {
        return capacity();
    }

    /** A pilot's value at a position below their {@link #size}. */
    long get(int pilot, int position);

    /** Empties a pilot's list. Cells of a fixed size do nothing. */
    default void clear(int pilot) {}

    /** Stores a value that is within the field's bounds. After {@link #clear}, a list's come in order from 0. */
    void put(int pilot, int position, long value);

    /** A column with one row for each pilot. */
    static Cells of(int[] column) {
        return of(column, 1);
    }

    /** A column in which a pilot's values start at {@code pilot * perPilot}. */
    static Cells of(int[] column, int perPilot) {
        return new Cells() {
            @Override
            public int capacity() {
                return perPilot;
            }

            @Override
            public long get(int pilot, int position) {
                return column[pilot * perPilot + position];
            }

            @Override
            public void put(int pilot, int position, long value) {
                column[pilot * perPilot + position] = (int) value;
            }
        };
    }

    /** A 64-bit column in which a pilot's values start at {@code pilot * perPilot}. */
    static Cells of(long[] column, int perPilot) {
        return new Cells() {
            @Override
            public int capacity() {
                return perPilot;
            }

            @Override
            public long get(int pilot, int position) {
                return column[pilot * perPilot + position];
            }

            @Override
            public void put(int pilot, int position, long value) {
                column[pilot * perPilot + position] = value;
            }
        };
    }

    /** A list in each pilot's row. */
    static Cells of(RowLists lists) {
        return new Cells() {
            @Override
            public int capacity() {
                return lists.capacity();
            }

            @Override
            public int size(int pilot) {
                return lists.size(pilot);
            }

            @Override
            public long get(int pilot, int position) {
                return lists.get(pilot, position);
            }

            @Override
            public void clear(int pilot) {
                lists.clear(pilot);
            }

            @Override
            public void put(int pilot, int position, long value) {
                lists.add(pilot, (int) value);
            }
        };
    }
}
