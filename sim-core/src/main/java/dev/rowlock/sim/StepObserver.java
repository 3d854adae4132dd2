package dev.rowlock.sim;

import dev.rowlock.sim.input.Row;

/** Looks inside each row as it is applied, for profilers, traces and fault drills. Games have no use for it. */
@FunctionalInterface
public interface StepObserver {
    /** A row is about to be applied. */
    default void beforeRow(Row row) {}

    /**
     * A step has run. The first and the last run in every row, and the state is hashed after the last.
     *
     * @param step an index into {@link Simulation#stepNames}
     */
    void afterStep(int step);
}
