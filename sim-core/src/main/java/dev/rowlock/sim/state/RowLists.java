package dev.rowlock.sim.state;

import java.util.Arrays;
import java.util.Objects;

/** A column that holds a bounded list in each row of its table. */
public final class RowLists {
    // Each row is its size, then its values, then zeros, so that equal lists hash alike.
    private final int[] cells;
    private final int capacity;

    RowLists(int[] cells, int capacity) {
        this.cells = cells;
        this.capacity = capacity;
    }

    /** The most values that one row's list can hold. */
    public int capacity() {
        return capacity;
    }

    /** The number of values in a row's list. */
    public int size(int row) {
        return cells[start(row)];
    }

    /** The value at a position of a row's list. */
    public int get(int row, int position) {
        return cells[cell(row, position)];
    }

    /** Replaces the value at a position of a row's list. */
    public void set(int row, int position, int value) {
        cells[cell(row, position)] = value;
    }

    /** Appends a value, or returns false if the row's list is full. */
    public boolean add(int row, int value) {
        int start = start(row);
        if (cells[start] == capacity) {
            return false;
        }
        cells[start]++;
        cells[start + cells[start]] = value;
        return true;
    }

    /** Removes the value at a position, keeping the order of the rest. */
    public void remove(int row, int position) {
        int cell = cell(row, position);
        int last = start(row) + size(row);
        System.arraycopy(cells, cell + 1, cells, cell, last - cell);
        cells[last] = 0;
        cells[start(row)]--;
    }

    /** Empties a row's list. */
    public void clear(int row) {
        Arrays.fill(cells, start(row), start(row) + size(row) + 1, 0);
    }

    private int start(int row) {
        return row * (capacity + 1);
    }

    private int cell(int row, int position) {
        return start(row) + 1 + Objects.checkIndex(position, size(row));
    }
}
