package example.skirmish.rules;

import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.RowLists;
import dev.rowlock.sim.state.SlotTable;
import dev.rowlock.sim.state.State;

/** Both armies. Selections and orders name units by handle, so one that has died is simply not found. */
public final class Units extends SlotTable {
    /** The most units that one pilot has at a time. */
    public static final int ARMY_SIZE = 40;

    /** A new unit's hit points. */
    public static final int FULL_HP = 10;

    private static final int MAX_QUEUED_ORDERS = 8;

    /** The pilot who commands it. */
    public final int[] owner = integer("owner");

    /** Where it stands, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y");

    /** Where it stood a tick ago, for the renderer to glide from. */
    public final int[] lastX = fixed("lastX"), lastY = fixed("lastY");

    /** It dies at zero. */
    public final int[] hp = integer("hp");

    /** Its order queue: the points that it will march to, the current one first. */
    public final RowLists goalsX = list("goalsX", ColumnType.FIXED, MAX_QUEUED_ORDERS),
            goalsY = list("goalsY", ColumnType.FIXED, MAX_QUEUED_ORDERS);

    final int[] reloadTicks = integer("reloadTicks");

    Units(State state) {
        super(state, "units", Battle.SIDES * ARMY_SIZE);
    }

    /** Whether a slot holds a live unit of a pilot's. */
    public boolean isOwnedBy(int slot, int pilot) {
        return slot != NO_ROW && isLive(slot) && owner[slot] == pilot;
    }

    int armySize(int pilot) {
        int size = 0;
        for (int slot = 0; slot < extent(); slot++) {
            size += isOwnedBy(slot, pilot) ? 1 : 0;
        }
        return size;
    }
}
