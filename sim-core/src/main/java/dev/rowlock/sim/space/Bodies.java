package dev.rowlock.sim.space;

import java.util.Arrays;

/** A copy of some bodies' columns, which tells when they change. A row whose radius is not positive has no body. */
final class Bodies {
    // By row.
    final int[] x;
    final int[] y;
    final int[] radius;

    private long version;
    private int rows;
    private int count;
    private int maxRadius;
    private int meanRadius;

    Bodies(int capacity) {
        x = new int[capacity];
        y = new int[capacity];
        radius = new int[capacity];
    }

    /** Copies the first rows of some columns, and returns whether they differ from those that it had. */
    boolean take(int[] newX, int[] newY, int[] newRadius, int newRows) {
        boolean sameRadii = isSame(radius, newRadius, newRows);
        if (sameRadii && isSame(x, newX, newRows) && isSame(y, newY, newRows)) {
            return false;
        }
        version++;
        System.arraycopy(newX, 0, x, 0, newRows);
        System.arraycopy(newY, 0, y, 0, newRows);
        if (!sameRadii) {
            System.arraycopy(newRadius, 0, radius, 0, newRows);
            rows = newRows;
            measureRadii();
        }
        return true;
    }

    /** Another number after each change. */
    long version() {
        return version;
    }

    int rows() {
        return rows;
    }

    /** The rows that have a body. */
    int count() {
        return count;
    }

    int maxRadius() {
        return maxRadius;
    }

    int meanRadius() {
        return meanRadius;
    }

    private boolean isSame(int[] column, int[] other, int otherRows) {
        return Arrays.equals(column, 0, rows, other, 0, otherRows);
    }

    private void measureRadii() {
        int largest = 0;
        int solid = 0;
        long sum = 0;
        for (int row = 0; row < rows; row++) {
            // With Math.max in place of this rare branch, the loop can take several times as long.
            if (radius[row] > largest) {
                largest = radius[row];
            }
            if (radius[row] > 0) {
                sum += radius[row];
                solid++;
            }
        }
        count = solid;
        maxRadius = largest;
        meanRadius = (int) (sum / Math.max(solid, 1));
    }
}
