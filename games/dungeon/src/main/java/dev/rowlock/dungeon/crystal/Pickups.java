package dev.rowlock.dungeon.crystal;

import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.State;

/** Every crystal and nuke on the ground. */
public final class Pickups extends DenseTable {
    /** The {@link #worth} of a nuke. */
    public static final int NUKE = 0;

    private static final int CAPACITY = 256;

    /** A name that outlasts changes of row. */
    public final int[] id = ids("id");
    /** The centre, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y");
    /** How many crystals it counts as, or {@link #NUKE}. */
    public final int[] worth = integer("worth");
    /** The wait until it is lost. */
    public final int[] ticksLeft = integer("ticksLeft");

    Pickups(State state) {
        super(state, "pickups", CAPACITY);
    }
}
