package dev.rowlock.dungeon.loadout;

import java.util.List;

/** A part of a loadout. */
public enum Mount {
    /** The weapon in the first slot. */
    FIRST_WEAPON,
    /** The weapon in the second slot, if any. */
    SECOND_WEAPON,
    /** The mod on the first weapon, if any. */
    FIRST_MOD,
    /** The mod on the second weapon, if any. */
    SECOND_MOD,
    /** The perk, if any. */
    PERK;

    /** Every mount, by the number that a command gives it. */
    public static final List<Mount> ALL = List.of(values());

    /** Whether it holds a weapon. */
    public boolean isWeapon() {
        return this == FIRST_WEAPON || this == SECOND_WEAPON;
    }
}
