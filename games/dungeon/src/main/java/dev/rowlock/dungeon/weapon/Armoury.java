package dev.rowlock.dungeon.weapon;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.sim.content.Content;
import java.util.List;
import java.util.stream.IntStream;

/** The weapons, mods and perks of a match, and the rule for what a pilot may carry of them. */
public final class Armoury {
    /** Stands for no weapon, mod or perk. */
    public static final int NONE = -1;

    /** The numbers that all weapons share. */
    public final ArmourySpec spec;
    /** Every weapon. */
    public final Catalog<WeaponSpec> weapons;
    /** Every mod. */
    public final Catalog<ModSpec> mods;
    /** Every perk. */
    public final Catalog<PerkSpec> perks;
    /** The numbers of a new pilot's weapons. */
    public final int firstStarter, secondStarter;

    /** By mod, then by weapon. */
    private final boolean[][] fits;

    /** Reads the content, and checks the names in it. */
    public Armoury(Content content) {
        spec = content.read(ArmourySpec.FILE, ArmourySpec.class);
        weapons = new Catalog<>(ArmourySpec.FILE, "weapon", spec.weapons());
        mods = new Catalog<>(ArmourySpec.FILE, "mod", spec.mods());
        perks = new Catalog<>(ArmourySpec.FILE, "perk", spec.perks());
        firstStarter = weapons.resolve(
                ArmourySpec.FILE, "starter.first", spec.starter().first());
        secondStarter = weapons.resolve(
                ArmourySpec.FILE, "starter.second", spec.starter().second());
        fits = IntStream.range(0, mods.size()).mapToObj(this::weaponsFitting).toArray(boolean[][]::new);
    }

    /** What is wrong with a loadout for a character of this renown. Any numbers may be passed. */
    public Fault faultOf(int firstWeapon, int secondWeapon, int firstMod, int secondMod, int perk, int renown) {
        if (!isKnown(firstWeapon, weapons)
                || !isKnown(secondWeapon, weapons)
                || !isKnown(firstMod, mods)
                || !isKnown(secondMod, mods)
                || !isKnown(perk, perks)) {
            return Fault.UNKNOWN;
        }
        if (firstWeapon == NONE) {
            return Fault.UNARMED;
        }
        if (firstWeapon == secondWeapon) {
            return Fault.DUPLICATE;
        }
        if (!fits(firstMod, firstWeapon) || !fits(secondMod, secondWeapon)) {
            return Fault.MISFIT;
        }
        int forWeapons = Math.max(renownForWeapon(firstWeapon), renownForWeapon(secondWeapon));
        int forMods = Math.max(renownForMod(firstMod), renownForMod(secondMod));
        return Math.max(Math.max(forWeapons, forMods), renownForPerk(perk)) > renown ? Fault.LOCKED : Fault.NONE;
    }

    /** Whether a weapon can take a mod. Having no mod always fits. */
    public boolean fits(int mod, int weapon) {
        return mod == NONE || (weapon != NONE && fits[mod][weapon]);
    }

    /** What unlocks a weapon. */
    public int renownForWeapon(int weapon) {
        boolean isFree = weapon == NONE || weapon == firstStarter || weapon == secondStarter;
        return isFree ? 0 : weapons.get(weapon).renown();
    }

    /** What unlocks a mod. */
    public int renownForMod(int mod) {
        return mod == NONE ? 0 : mods.get(mod).renown();
    }

    /** What unlocks a perk. */
    public int renownForPerk(int perk) {
        return perk == NONE ? 0 : perks.get(perk).renown();
    }

    private static boolean isKnown(int number, Catalog<?> catalog) {
        return number >= NONE && number < catalog.size();
    }

    private boolean[] weaponsFitting(int mod) {
        var fitting = new boolean[weapons.size()];
        List<String> ids = mods.get(mod).fits().orElse(weapons.ids());
        for (int i = 0; i < ids.size(); i++) {
            String place = "mods." + mods.ids().get(mod) + ".fits[" + i + "]";
            fitting[weapons.resolve(ArmourySpec.FILE, place, ids.get(i))] = true;
        }
        return fitting;
    }
}
