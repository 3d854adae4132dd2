package dev.rowlock.sim.frontend;

/**
 * A line of a panel, worded by the application so that every frontend says the same.
 *
 * @param label such as "Round trip"
 * @param value with its unit, such as "42 ms"
 */
public record Figure(String label, String value) {}
