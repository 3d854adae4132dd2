package dev.rowlock.dungeon.weapon;

import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.content.Range;
import java.util.List;
import java.util.Optional;

/**
 * Something fitted to one weapon, which alters that weapon alone.
 *
 * @param renown what a character needs to unlock it
 * @param fits the ids of the weapons that can take it; left out, all can
 */
public record ModSpec(@Range(min = "0", max = "10000") int renown, Optional<List<String>> fits, Modifiers effect) {
    /** Requires an effect on the weapon alone. */
    public ModSpec {
        Stat.requireWeaponStats(effect);
    }
}
