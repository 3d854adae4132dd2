package dev.rowlock.sim.helper;

/**
 * Somewhere for a tool to have work done ahead of need. The tool never waits for it, and does what is left itself, so a
 * helper may be late or do nothing. Rules only pass it on to the library's tools.
 */
@FunctionalInterface
public interface Helper {
    /** Does nothing. */
    Helper NONE = job -> {};

    /** Returns at once, without allocating. Jobs may be dropped, but those that run must run one after another. */
    void offer(Runnable job);
}
