package dev.rowlock.dungeon.pet;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.profile.Cells;
import dev.rowlock.sim.profile.Field;
import dev.rowlock.sim.profile.ProfileLayout;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.RowLists;
import dev.rowlock.sim.state.State;
import java.util.Arrays;
import java.util.List;

/** The pets that each pilot has collected, by kind of enemy. They are saved with the character. */
public final class Menageries extends FixedTable {
    /** Stands for no pet. */
    public static final int NONE = -1;

    /** The kind that follows each pilot, or {@link #NONE}. */
    public final int[] follower = integer("follower");

    private final RowLists kinds;

    Menageries(State state, ProfileLayout layout, List<String> enemyIds) {
        super(state, "menageries", Pilots.SEATS);
        kinds = list("kinds", enemyIds, enemyIds.size());
        Arrays.fill(follower, NONE);
        Field owned = layout.ids("pets", kinds, enemyIds);
        Field following = layout.slots("follower").optionalId("pet", Cells.of(follower), enemyIds, NONE);
        layout.requireOfEach(
                "it has the same pet twice",
                owned,
                (sheet, position) -> sheet.count(owned, sheet.get(owned, position)) == 1);
        layout.requireOfEach(
                "it is followed by a pet that it does not have",
                following,
                (sheet, position) -> sheet.count(owned, sheet.get(following, position)) > 0);
    }

    /** How many pets a pilot has. */
    public int count(int pilot) {
        return kinds.size(pilot);
    }

    /** Whether a pilot has the mini of a kind of enemy. */
    public boolean has(int pilot, int kind) {
        for (int i = 0; i < kinds.size(pilot); i++) {
            if (kinds.get(pilot, i) == kind) {
                return true;
            }
        }
        return false;
    }

    /** Adds a pet that the pilot lacks, which follows unless another does. */
    void adopt(int pilot, int kind) {
        kinds.add(pilot, kind);
        if (follower[pilot] == NONE) {
            follower[pilot] = kind;
        }
    }

    void empty(int pilot) {
        clearRow(pilot);
        follower[pilot] = NONE;
    }
}
