package dev.rowlock.dungeon.weapon;

import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.sim.content.Range;

/**
 * A pilot's one speciality, which alters both their weapons or the pilot themselves.
 *
 * @param renown what a character needs to unlock it
 */
public record PerkSpec(@Range(min = "0", max = "10000") int renown, Modifiers effect) {}
