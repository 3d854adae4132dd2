package dev.rowlock.sim.scene;

/** The row of declared state that an instance shows. */
public record Subject(String table, int row) {}
