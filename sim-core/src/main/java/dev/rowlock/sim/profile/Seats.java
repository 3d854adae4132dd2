package dev.rowlock.sim.profile;

import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/** Which character each pilot is. Both columns are 0 for a pilot who is nobody's. */
final class Seats extends FixedTable {
    final long[] characterId = bits("id");
    final int[] visit = integer("visit");

    Seats(State state) {
        super(state, "characters", Row.MAX_PILOTS);
    }
}
