package dev.rowlock.dungeon.loadout;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/** What each pilot has chosen to carry. Values are numbers in the {@link Armoury}, or {@link Armoury#NONE}. */
public final class Loadouts extends FixedTable {
    /** The weapons. */
    public final int[] firstWeapon, secondWeapon;
    /** The mod on each, and the perk. A normalised run keeps them, but they do nothing there. */
    public final int[] firstMod, secondMod, perk;
    /** What a character has earned towards unlocks. */
    public final int[] renown = integer("renown");
    /** In Survival, what is left of the time after entering a run in which the loadout can change. */
    public final int[] refitTicks = integer("refitTicks");

    /** Declares the table. */
    public Loadouts(State state, Armoury armoury) {
        super(state, "loadouts", Pilots.SEATS);
        firstWeapon = enumerated("firstWeapon", armoury.weapons.ids());
        secondWeapon = enumerated("secondWeapon", armoury.weapons.ids());
        firstMod = enumerated("firstMod", armoury.mods.ids());
        secondMod = enumerated("secondMod", armoury.mods.ids());
        perk = enumerated("perk", armoury.perks.ids());
    }

    /** The column that holds a part of each loadout. */
    public int[] column(Mount mount) {
        if (mount.isWeapon()) {
            return mount == Mount.FIRST_WEAPON ? firstWeapon : secondWeapon;
        }
        if (mount == Mount.PERK) {
            return perk;
        }
        return mount == Mount.FIRST_MOD ? firstMod : secondMod;
    }
}
