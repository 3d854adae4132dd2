package dev.rowlock.net.match;

import java.util.function.IntToLongFunction;

/** One remote pilot's axes and buttons, kept on the host until the ticks that they were stamped for. */
final class StampedInput implements IntToLongFunction {
    private final int[] stamps;
    private final long[] samples;
    private final int standTicks;
    private int first;
    private int size;
    private long newest;
    private long current;
    private int currentSinceTick;

    StampedInput(int tickRate) {
        // Stamps rise strictly and lie within the window, which bounds how many can wait.
        stamps = new int[Limits.INPUT_WINDOW_SECONDS * tickRate];
        samples = new long[stamps.length];
        standTicks = tickRate / 4;
    }

    /** The last sample added, which the next is coded against. */
    long newest() {
        return newest;
    }

    /** Keeps a sample for its tick. One whose tick has passed goes into the next row. */
    void add(int stamp, long sample, int hostTick) {
        newest = sample;
        if (stamp <= hostTick) {
            current = sample;
            currentSinceTick = hostTick + 1;
        } else {
            int slot = (first + size++) % stamps.length;
            stamps[slot] = stamp;
            samples[slot] = sample;
        }
    }

    /** The input for a tick. With nothing new, the last sample stands for a quarter of a second. */
    @Override
    public long applyAsLong(int tick) {
        for (; size > 0 && stamps[first] <= tick; size--) {
            current = samples[first];
            currentSinceTick = tick;
            first = (first + 1) % stamps.length;
        }
        return tick - currentSinceTick <= standTicks ? current : 0;
    }
}
