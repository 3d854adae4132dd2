package dev.rowlock.sim.state;

/** One value of declared state, from {@link Globals}. */
public final class Global {
    private final int[] cell;

    Global(int[] cell) {
        this.cell = cell;
    }

    /** The current value. */
    public int get() {
        return cell[0];
    }

    /** Replaces the value. */
    public void set(int value) {
        cell[0] = value;
    }

    /** Adds to the value, wrapping as {@code int} does. */
    public void add(int amount) {
        cell[0] += amount;
    }
}
