package dev.rowlock.dungeon.look.arsenal;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.look.Outline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A weapon, mod or perk, as the loadout menu offers it.
 *
 * @param number its number in the armoury, or {@link Armoury#NONE} for the choice of nothing
 * @param renown what unlocks it
 */
record Ware(int number, String title, Icon icon, int color, int renown, List<String> lines) {
    private static final int MOD_COLOR = 0x4FD98B;
    private static final int PERK_COLOR = 0xC9A0FF;

    /** The choice of nothing. */
    static final Ware NOTHING = new Ware(
            Armoury.NONE,
            "None",
            Icon.of('x', Outline.line(-0.5, -0.5, 0.5, 0.5, 0.2), Outline.line(-0.5, 0.5, 0.5, -0.5, 0.2)),
            Colors.MUTED,
            0,
            List.of());

    /** Every weapon, easiest to unlock first. With {@code evolves}, each says what it becomes. */
    static List<Ware> weapons(Armoury armoury, List<WeaponFace> faces, boolean evolves) {
        return sorted(faces.size(), weapon -> {
            WeaponFace face = faces.get(weapon);
            var lines = new ArrayList<>(List.of(face.blurb()));
            lines.addAll(face.facts());
            if (evolves) {
                lines.add("Evolves into " + face.evolvedTitle() + ": "
                        + String.join(
                                ", ",
                                StatText.lines(
                                        armoury.weapons.get(weapon).evolution().effect())));
            }
            return new Ware(weapon, face.title(), face.icon(), face.color(), armoury.renownForWeapon(weapon), lines);
        });
    }

    static List<Ware> mods(Armoury armoury) {
        return sorted(
                armoury.mods.size(),
                mod -> of(armoury.mods, mod, armoury.mods.get(mod).effect(), MOD_COLOR, armoury.renownForMod(mod)));
    }

    static List<Ware> perks(Armoury armoury) {
        return sorted(
                armoury.perks.size(),
                perk -> of(
                        armoury.perks,
                        perk,
                        armoury.perks.get(perk).effect(),
                        PERK_COLOR,
                        armoury.renownForPerk(perk)));
    }

    private static Ware of(Catalog<?> catalog, int number, Modifiers effect, int color, int renown) {
        String id = catalog.ids().get(number);
        return new Ware(number, Words.title(id), Emblems.of(id, effect), color, renown, StatText.lines(effect));
    }

    private static List<Ware> sorted(int count, IntFunction<Ware> byNumber) {
        return IntStream.range(0, count)
                .mapToObj(byNumber)
                .sorted(Comparator.comparingInt(Ware::renown))
                .toList();
    }
}
