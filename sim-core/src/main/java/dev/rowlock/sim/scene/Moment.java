package dev.rowlock.sim.scene;

/** A mark on a replay's timeline, such as a level gained or a death. */
public record Moment(String label, int color) {}
