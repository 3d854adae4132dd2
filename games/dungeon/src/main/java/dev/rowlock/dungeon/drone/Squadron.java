package dev.rowlock.dungeon.drone;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/** Every drone that is out, in its pilot's row. */
public final class Squadron extends FixedTable {
    /** The centre, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y");

    /** The way that it was launched. */
    public final int[] heading = angle("heading");

    /** What is left of its life; 0 if the pilot has none out. */
    public final int[] ticksLeft = integer("ticksLeft");

    /** The bullets that it can still stop. */
    public final int[] hitsLeft = integer("hitsLeft");

    /** Its number in {@link Bays#kinds}. */
    public final int[] kind;

    final int[] rangeLeft = fixed("rangeLeft");

    private final Catalog<DroneSpec> kinds;

    Squadron(State state, Catalog<DroneSpec> kinds) {
        super(state, "drones", Pilots.SEATS);
        this.kinds = kinds;
        kind = enumerated("kind", kinds.ids());
    }

    /** Whether a pilot has a drone out. */
    public boolean isOut(int pilot) {
        return ticksLeft[pilot] > 0;
    }

    /** The numbers of the one that they have out. */
    public DroneSpec spec(int pilot) {
        return kinds.get(kind[pilot]);
    }
}
