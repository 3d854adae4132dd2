package dev.rowlock.dungeon.height;

import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/** How each pilot stands with the ground. */
public final class Footing extends FixedTable {
    /** More than any grace, for a pilot who has jumped already. */
    static final int SPENT = Ticks.PER_SECOND;

    /** Zero on the ground, and then the time since leaving it, up to {@link #SPENT}. */
    final int[] airTicks = integer("airTicks");

    /** While this is positive, a press is waiting for the ground. */
    final int[] wishTicks = integer("wishTicks");

    /** The wait before lava burns again. */
    final int[] burnTicks = integer("burnTicks");

    Footing(State state) {
        super(state, "footing", Pilots.SEATS);
    }

    /** Whether a pilot's feet are on a surface. */
    public boolean isStanding(int pilot) {
        return airTicks[pilot] == 0;
    }
}
