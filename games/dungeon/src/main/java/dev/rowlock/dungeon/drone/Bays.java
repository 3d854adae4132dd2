package dev.rowlock.dungeon.drone;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/** The drone that each pilot will launch next. */
public final class Bays extends FixedTable {
    /** Its number in {@link #kinds}. */
    public final int[] kind;

    /** The charging that it still needs. This stands still while the pilot's last drone is out. */
    public final int[] chargeTicksLeft = integer("chargeTicksLeft");

    /** What the content defines. */
    public final Catalog<DroneSpec> kinds;

    Bays(State state, Catalog<DroneSpec> kinds) {
        super(state, "droneBays", Pilots.SEATS);
        this.kinds = kinds;
        kind = enumerated("kind", kinds.ids());
    }

    /** The numbers of a pilot's kind. */
    public DroneSpec spec(int pilot) {
        return kinds.get(kind[pilot]);
    }
}
