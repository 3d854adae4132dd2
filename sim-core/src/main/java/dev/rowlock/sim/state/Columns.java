package dev.rowlock.sim.state;

/**
 * Arithmetic on the first rows of a whole column. The JIT turns each of these loops into vector instructions, which it
 * seldom does for one that updates several columns or calls anything.
 */
public final class Columns {
    private Columns() {}

    /** Adds each row's amount to its value, as a velocity is added to a position. */
    public static void add(int[] column, int[] amounts, int rows) {
        for (int row = 0; row < rows; row++) {
            column[row] += amounts[row];
        }
    }

    /** Adds one amount to every row's value, as when timers count down. */
    public static void add(int[] column, int amount, int rows) {
        for (int row = 0; row < rows; row++) {
            column[row] += amount;
        }
    }
}
