package dev.rowlock.dungeon.pilot;

import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;
import java.util.List;

/** Whether each seat is with the party or only watching it. Enrolling a new pilot in the seat changes neither. */
public final class Whereabouts extends FixedTable {
    private static final List<Status> STATUSES = List.of(Status.values());

    /** While this is positive the pilot is on the way out, and can still be hurt even if they are away. */
    public final int[] leavingTicks = integer("leavingTicks");

    private final int[] status = enumerated("status", List.of("withParty", "waiting", "escaped", "fallen"));

    Whereabouts(State state) {
        super(state, "whereabouts", Pilots.SEATS);
    }

    /** Where a seat's pilot is. */
    public Status of(int pilot) {
        return STATUSES.get(status[pilot]);
    }

    /** Whether a pilot is out of the place, for any reason. */
    public boolean isWatching(int pilot) {
        return status[pilot] != 0;
    }

    /** Moves a pilot in or out, which ends any leaving. */
    @SuppressWarnings("EnumOrdinal") // The column was declared in this order.
    public void set(int pilot, Status next) {
        status[pilot] = next.ordinal();
        leavingTicks[pilot] = 0;
    }

    /** Where a pilot can be. */
    public enum Status {
        /** In the place where the party is. */
        WITH_PARTY,
        /** Joined late or was away, and may drop in. */
        WAITING,
        /** Left the floor, and watches until the party is home. */
        ESCAPED,
        /** Died, and watches until the party is home. */
        FALLEN
    }
}
