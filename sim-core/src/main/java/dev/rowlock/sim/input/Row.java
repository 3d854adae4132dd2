package dev.rowlock.sim.input;

import java.util.Arrays;

/**
 * One step of a match, and the only thing that changes a simulation. A tick row has every pilot's
 * input and any commands, and advances time. A hold row has commands only. Rows are reused, so copy
 * what you need from one that you are handed.
 */
public final class Row {
    /** The most pilots in a match. */
    public static final int MAX_PILOTS = 8;

    private final long[] inputs = new long[MAX_PILOTS];
    private final CommandList commands = new CommandList();
    private boolean isTick = true;
    private int epoch;
    private int sequence;
    private int tick;
    private boolean hasChecksum;
    private long checksum;
    private long chain;

    /** A tick row with no input and no commands. */
    public Row() {}

    /** Makes this an empty tick row. */
    public void resetAsTick() {
        reset(true);
    }

    /** Makes this an empty hold row. */
    public void resetAsHold() {
        reset(false);
    }

    /** Whether this row advances time. */
    public boolean isTick() {
        return isTick;
    }

    /** A pilot's input bits; zero in a hold row. */
    public long input(int pilot) {
        return inputs[pilot];
    }

    /** Sets a pilot's input bits in a tick row. */
    public void setInput(int pilot, long bits) {
        inputs[pilot] = bits;
    }

    /** The commands, which apply in order before any tick. */
    public CommandList commands() {
        return commands;
    }

    /** Places the row in its match. A simulation ignores this; the network and replays rely on it. */
    public void setAddress(int epoch, int sequence, int tick) {
        this.epoch = epoch;
        this.sequence = sequence;
        this.tick = tick;
    }

    /** Which host's reign the row belongs to, counting from 0. */
    public int epoch() {
        return epoch;
    }

    /** The row's number among all the match's rows, counting from 1. */
    public int sequence() {
        return sequence;
    }

    /** The simulation's tick once this row is applied. */
    public int tick() {
        return tick;
    }

    /** Attaches the host's checksum and chain from just after it applied this row. */
    public void setChecksum(long checksum, long chain) {
        hasChecksum = true;
        this.checksum = checksum;
        this.chain = chain;
    }

    /** Whether {@link #checksum} and {@link #chain} mean anything. */
    public boolean hasChecksum() {
        return hasChecksum;
    }

    /** The checksum of the host's state after this row. */
    public long checksum() {
        return checksum;
    }

    /** The host's running hash of every checksum up to this row's. */
    public long chain() {
        return chain;
    }

    private void reset(boolean advancesTime) {
        isTick = advancesTime;
        Arrays.fill(inputs, 0);
        commands.clear();
        hasChecksum = false;
        checksum = 0;
        chain = 0;
    }
}
