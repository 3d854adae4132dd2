package dev.rowlock.dungeon.floor;

import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.State;

/** The straight stretches of the floor's tunnels. A tunnel has three: out of each room, and across between those. */
public final class Legs extends DenseTable {
    /** The ends, as corners of whole tiles. A leg that leaves a room starts at its middle. */
    public final int[] fromX = integer("fromX"), fromY = integer("fromY"), toX = integer("toX"), toY = integer("toY");

    /** The width in whole tiles. */
    public final int[] width = integer("width");

    /** The two rooms that the leg's tunnel joins. */
    public final int[] room = integer("room"), otherRoom = integer("otherRoom");

    Legs(State state) {
        super(state, "legs", 3 * Layout.MAX_TUNNELS);
    }
}
