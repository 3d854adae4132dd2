package dev.rowlock.net.match;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;

/** Follows a match's confirmed rows, as a recorder does. Calls come from {@link Match#poll} and {@link Match#close}. */
public interface RowObserver {
    /** This peer is about to apply its first row, which after a late join is not tick 1. It comes at most once. */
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

    /** The game has thrown while applying this row, and the match will end. */
    default void onCrash(Row row) {}

    /** The rows so far lead no further: this peer was away too long, or the others went on differently without it. */
    default void onSuperseded() {}

    /** It follows {@link #onSuperseded}, once the host's snapshot is in place. Rows go on from there. */
    default void onRejoin(Simulation<?> simulation) {}

    /** No more rows will come. It is called once, even if the match never started. */
    default void onEnd(Ending ending) {}
}
