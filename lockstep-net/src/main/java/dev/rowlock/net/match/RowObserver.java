package dev.rowlock.net.match;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;

/** Follows a match's confirmed rows, as a recorder does. Calls come from {@link Match#poll} and {@link Match#close}. */
public interface RowObserver {
    /** The match is about to apply its first row. It never comes if the match ends in the lobby. */
    default void onStart(Simulation<?> simulation) {}

    /**
     * The simulation has just applied a row. Any checksum on it is the host's, and after a desync is not
     * this simulation's. The row is valid only during the call.
     */
    void onRow(Simulation<?> simulation, Row row);

    /** After a desync, this joiner's state has just been replaced with the host's, as of the last row. */
    default void onHeal(Simulation<?> simulation) {}

    /** A desync has been explained as far as it can be. It comes a second or so after the fact, and may follow {@link #onEnd}. */
    default void onDesync(Simulation<?> simulation, Desync desync) {}

    /** No more rows will come. It is called once, even if the match never started. */
    default void onEnd(Ending ending) {}
}
