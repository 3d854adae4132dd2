package dev.rowlock.dungeon.character;

import dev.rowlock.dungeon.loadout.Loadouts;
import dev.rowlock.dungeon.loadout.Renown;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.weapon.Fault;
import dev.rowlock.sim.profile.Cells;
import dev.rowlock.sim.profile.Field;
import dev.rowlock.sim.profile.Part;
import dev.rowlock.sim.profile.ProfileLayout;
import dev.rowlock.sim.profile.Sheet;
import java.util.List;

/** A character's loadout and unlocks. The loadout is one record, so content that lacks a piece sets all of it aside. */
final class Armament {
    private final Armoury armoury;
    private final Field renown;
    private final Field firstWeapon;
    private final Field firstMod;
    private final Field secondWeapon;
    private final Field secondMod;
    private final Field perk;

    private Armament(ProfileLayout layout, Loadouts loadouts, Armoury armoury) {
        this.armoury = armoury;
        List<String> weapons = armoury.weapons.ids();
        List<String> mods = armoury.mods.ids();
        renown = layout.number("renown", loadouts.renown, 0, Renown.MAX);
        Part loadout = layout.single(Characters.LOADOUT);
        firstWeapon = loadout.id("firstWeapon", Cells.of(loadouts.firstWeapon), weapons);
        firstMod = loadout.optionalId("firstMod", Cells.of(loadouts.firstMod), mods, Armoury.NONE);
        secondWeapon = loadout.optionalId("secondWeapon", Cells.of(loadouts.secondWeapon), weapons, Armoury.NONE);
        secondMod = loadout.optionalId("secondMod", Cells.of(loadouts.secondMod), mods, Armoury.NONE);
        perk = loadout.optionalId("perk", Cells.of(loadouts.perk), armoury.perks.ids(), Armoury.NONE);
    }

    static void declare(ProfileLayout layout, Loadouts loadouts, Armoury armoury) {
        var armament = new Armament(layout, loadouts, armoury);
        layout.require("its loadout needs more renown than it has", sheet -> armament.faultOf(sheet) != Fault.LOCKED);
        layout.require("the armoury would not issue its loadout", sheet -> armament.faultOf(sheet) == Fault.NONE);
    }

    private Fault faultOf(Sheet sheet) {
        if (!sheet.has(firstWeapon, 0)) {
            return Fault.NONE;
        }
        return armoury.faultOf(
                sheet.get(firstWeapon),
                sheet.get(secondWeapon),
                sheet.get(firstMod),
                sheet.get(secondMod),
                sheet.get(perk),
                sheet.get(renown));
    }
}
