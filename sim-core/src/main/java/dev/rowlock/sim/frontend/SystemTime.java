package dev.rowlock.sim.frontend;

/**
 * A line of the profiler.
 *
 * @param system the name that the game gave it
 * @param micros its recent mean time in a tick
 */
public record SystemTime(String system, float micros) {}
