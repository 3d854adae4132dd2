package dev.rowlock.sim.space;

import java.util.Arrays;

/** A copy of some bodies' columns, to tell whether they have changed. */
final class Bodies {
    private final int[] x;
    private final int[] y;
    private final int[] radius;
    private int rows;

    Bodies(int capacity) {
        x = new int[capacity];
        y = new int[capacity];
        radius = new int[capacity];
    }

    boolean are(int[] otherX, int[] otherY, int[] otherRadius, int otherRows) {
        return isSame(x, otherX, otherRows) && isSame(y, otherY, otherRows) && isSame(radius, otherRadius, otherRows);
    }

    void copy(int[] newX, int[] newY, int[] newRadius, int newRows) {
        rows = newRows;
        System.arraycopy(newX, 0, x, 0, rows);
        System.arraycopy(newY, 0, y, 0, rows);
        System.arraycopy(newRadius, 0, radius, 0, rows);
    }

    private boolean isSame(int[] column, int[] other, int otherRows) {
        return Arrays.equals(column, 0, rows, other, 0, otherRows);
    }
}
