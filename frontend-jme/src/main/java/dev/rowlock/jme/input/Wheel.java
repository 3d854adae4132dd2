package dev.rowlock.jme.input;

/** Counts a wheel's notches. A touchpad sends a stream of small parts of one, and a slow wheel on macOS a tenth. */
final class Wheel {
    private static final int NOTCH = 120;
    private static final long REST_NANOS = 150_000_000;

    private long lastNanos = -REST_NANOS;
    private int travel;

    /** Whether a movement counts: the first after a rest does, and then each whole notch. */
    boolean turnsANotch(int delta, long nanos) {
        boolean isFirst = nanos - lastNanos >= REST_NANOS;
        lastNanos = nanos;
        travel += delta;
        if (isFirst || Math.abs(travel) >= NOTCH) {
            travel = 0;
            return true;
        }
        return false;
    }
}
