package dev.rowlock.dungeon.character;

import dev.rowlock.dungeon.combat.Kills;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.profile.Field;
import dev.rowlock.sim.profile.ProfileLayout;
import dev.rowlock.sim.state.FixedTable;

/** What a character has done in all its matches, which is its record once it is dead. */
final class Deeds extends FixedTable {
    private static final int MAX_KILLS = 999_999_999;

    private final int[] kills = integer("kills");
    private final Kills latest;

    Deeds(Core core, ProfileLayout layout, int maxDepth) {
        super(core.rules.state(), "deeds", Pilots.SEATS);
        latest = core.kills;
        core.enrolment.onEnrol(this::clearRow);
        layout.number(Characters.KILLS, kills, 0, MAX_KILLS);
        // A patch can lower the last floor, and bounds that followed it would then stop the saving.
        Field bestDepth = layout.number(Characters.BEST_DEPTH, core.pilots.bestDepth, 0, Integer.MAX_VALUE)
                .neverFalls();
        layout.require("it has been below the last floor", sheet -> sheet.get(bestDepth) <= maxDepth);
    }

    void countKills() {
        for (int kill = 0; kill < latest.size(); kill++) {
            int pilot = latest.pilot[kill];
            kills[pilot] = Math.min(kills[pilot] + 1, MAX_KILLS);
        }
    }
}
