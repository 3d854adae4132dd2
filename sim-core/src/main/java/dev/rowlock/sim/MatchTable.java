package dev.rowlock.sim;

import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/** The library's own single values. */
final class MatchTable extends FixedTable {

    final int[] tick = integer("tick");
    final long[] content = bits("content");
    final int[] paused = integer("paused");

    MatchTable(State state) {
        super(state, "match", 1);
    }
}
