package dev.rowlock.dungeon.core;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/** Where each {@link Station} stands in the hub. The hub places them, and the feature behind each asks who is there. */
@SuppressWarnings("EnumOrdinal") // There is one row for each station.
public final class Stations extends FixedTable {
    /** How near a pilot must stand, in tiles. */
    public static final int REACH = Fixed.of(2);

    private final int[] x = fixed("x"), y = fixed("y");
    private final Stage stage;
    private final Pilots pilots;

    Stations(State state, Stage stage, Pilots pilots) {
        super(state, "stations", Station.values().length);
        this.stage = stage;
        this.pilots = pilots;
    }

    /** Stands a station at a point of the hub. */
    public void place(Station station, int atX, int atY) {
        x[station.ordinal()] = atX;
        y[station.ordinal()] = atY;
    }

    /** A station's centre along x. */
    public int x(Station station) {
        return x[station.ordinal()];
    }

    /** A station's centre along y. */
    public int y(Station station) {
        return y[station.ordinal()];
    }

    /** Whether a pilot is alive, in the hub and within reach of a station. */
    public boolean serves(Station station, int pilot) {
        return stage.isHub()
                && pilots.isAlive(pilot)
                && pilots.distanceSquared(pilot, x(station), y(station)) <= Fixed.square(REACH);
    }
}
