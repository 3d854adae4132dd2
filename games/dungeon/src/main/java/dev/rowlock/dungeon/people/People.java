package dev.rowlock.dungeon.people;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;
import java.util.List;

/** Where the hub's characters stand and what they are doing, one row each. They are there only while the party is. */
public final class People extends FixedTable {
    /** Stands for no person. */
    public static final int NOBODY = -1;

    private static final List<Activity> ACTIVITIES = List.of(Activity.values());

    /** Their numbers. */
    public final PeopleSpec spec;
    /** Who they are, by row. */
    public final Catalog<PeopleSpec.Person> cast;
    /** The centre, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y");
    /** The way that they look, which is along an axis except during a turn. */
    public final int[] facing = angle("facing");

    /** The tile of the map that they stand on or step to. */
    final int[] column = integer("column"), row = integer("row");
    /** The way that they face or turn to. */
    final int[] heading = angle("heading");

    final int[] ticksLeft = integer("ticksLeft");

    private final int[] activity = enumerated("activity", List.of("idling", "turning", "stepping"));
    private final Core core;

    People(Core core, PeopleSpec spec) {
        super(core.rules.state(), "people", Math.max(spec.people().size(), 1));
        this.core = core;
        this.spec = spec;
        cast = new Catalog<>(PeopleSpec.FILE, "person", spec.people());
    }

    /** What a person is doing. */
    public Activity activity(int person) {
        return ACTIVITIES.get(activity[person]);
    }

    /** Whether a living pilot is in the hub, and within so many tiles of a person. */
    public boolean isNear(int person, int pilot, int tiles) {
        return core.stage.isHub()
                && core.pilots.isAlive(pilot)
                && core.pilots.distanceSquared(pilot, x[person], y[person]) <= Fixed.square(tiles);
    }

    /** The nearest person to whom a pilot can talk, or {@link #NOBODY}. */
    public int beside(int pilot) {
        int nearest = NOBODY;
        long least = Long.MAX_VALUE;
        for (int person = 0; person < cast.size(); person++) {
            long distance = core.pilots.distanceSquared(pilot, x[person], y[person]);
            if (distance < least && isNear(person, pilot, spec.reach())) {
                least = distance;
                nearest = person;
            }
        }
        return nearest;
    }

    @SuppressWarnings("EnumOrdinal") // The column was declared in this order.
    void begin(int person, Activity next, int ticks) {
        activity[person] = next.ordinal();
        ticksLeft[person] = ticks;
    }

    /** One thing at a time. */
    public enum Activity {
        /** Standing on a tile. */
        IDLING,
        /** Turning on the spot. */
        TURNING,
        /** Moving to the tile ahead. */
        STEPPING
    }
}
