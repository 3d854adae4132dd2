package dev.rowlock.sim.helper;

/**
 * Somewhere for a tool to have work done ahead of need. The tool never waits for it, and does what is left itself, so a
 * helper may be late or do nothing. Rules only pass it on to the library's tools.
 */
@FunctionalInterface
public interface Helper {
    /** Does nothing. */
    Helper NONE = job -> {};

    /**
     * A job may be dropped, or run at any time on any thread, this one included. A tick calls this, so it should be quick
     * and allocate nothing, and must not throw.
     */
    void offer(Runnable job);
}
