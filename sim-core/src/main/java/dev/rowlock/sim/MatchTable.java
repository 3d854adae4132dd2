package dev.rowlock.sim;

import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/** The library's own single values. */
final class MatchTable extends FixedTable {
    static final int NO_HOLD = 0;

    final int[] tick = integer("tick");
    final long[] content = bits("content");
    final int[] paused = integer("paused");

    /** The hold in force, counting from 1 in declared order. */
    final int[] hold = integer("hold");

    MatchTable(State state) {
        super(state, "match", 1);
    }

    boolean isHolding() {
        return paused[0] != 0 || hold[0] != NO_HOLD;
    }
}
