package dev.rowlock.cli.rerun;

import dev.rowlock.net.Bytes;
import java.util.function.Predicate;

/**
 * One simulation of an {@link InstrumentedGame}. Its classes are not this program's, so states and rows
 * cross in their stored forms. Whatever the game's code throws passes through.
 */
public interface Stage {
    /** Restores a state and applies one row to it. */
    Take play(Bytes state, Bytes row, Predicate<Place> watched);

    /** Runs what should only read: the presenter and each pilot's bot. Every write is watched. */
    Take spectate(Bytes state);

    /** The same, on the state and the events that the last {@link #play} left. */
    Take spectate();
}
