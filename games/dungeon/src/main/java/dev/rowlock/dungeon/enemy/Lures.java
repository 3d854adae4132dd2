package dev.rowlock.dungeon.enemy;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/** For each pilot, a point that nearby enemies go for and fire at instead. */
public final class Lures extends FixedTable {
    /** The point, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y");
    /** From how far it draws enemies; zero while there is none. */
    public final int[] reach = fixed("reach");

    /** Declares the table. */
    public Lures(State state) {
        super(state, "lures", Pilots.SEATS);
    }
}
