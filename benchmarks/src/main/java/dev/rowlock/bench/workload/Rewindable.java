package dev.rowlock.bench.workload;

/** A horde that can do what lockstep needs besides ticking. It keeps one snapshot. */
public interface Rewindable extends Horde {
    /** Ticks, takes a snapshot and returns a checksum of the state. */
    long frame();

    /** Overwrites the snapshot with the state. */
    void save();

    /** Goes back to the snapshot. */
    void restore();
}
