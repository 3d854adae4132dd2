package dev.rowlock.dungeon.character;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.loot.Items;
import dev.rowlock.dungeon.pilot.Whereabouts.Status;
import dev.rowlock.sim.profile.ProfileRules;

/** The one place where a character becomes a pilot. */
record Admission(Core core, Items items) implements ProfileRules {
    @Override
    public int maxLiving() {
        return Characters.MAX_LIVING;
    }

    /** Swapping is for the hub. A player who joins while the party is below brings their first at once. */
    @Override
    public boolean mayEnter(int pilot, boolean isSwap) {
        return core.stage.isHub() || (!isSwap && core.pilots.whereabouts.of(pilot) != Status.FALLEN);
    }

    @Override
    public void reset(int pilot) {
        core.enrolment.enrol(pilot);
    }

    @Override
    public void entered(int pilot, long entropy) {
        core.pilots.hp[pilot] = core.pilots.maxHp(pilot);
        core.grace.grant(pilot);
        items.stir(entropy);
    }
}
