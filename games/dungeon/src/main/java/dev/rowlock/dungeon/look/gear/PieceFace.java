package dev.rowlock.dungeon.look.gear;

import dev.rowlock.dungeon.gear.Pieces;
import dev.rowlock.dungeon.look.arsenal.StatText;
import dev.rowlock.dungeon.look.arsenal.WeaponFace;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.look.skill.SkillFace;
import dev.rowlock.dungeon.loot.PieceSpec;
import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Icon;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a kind of gear is shown. All of it follows from the content, so a new kind needs no look of its own.
 *
 * @param slot the slot's name, as the middle of a sentence has it
 * @param facts what its weapon is
 * @param gifts its powers and its skill
 */
record PieceFace(String name, Icon icon, String slot, List<String> facts, List<String> gifts) {
    /** A face for each kind of item, by its number. Those of consumables are never shown. */
    static List<PieceFace> of(World world, Pieces pieces) {
        List<String> names = Words.titles(world.loot().items.kinds.ids());
        List<WeaponFace> weapons = WeaponFace.of(world.arsenal().armoury.weapons);
        List<SkillFace> skills = SkillFace.of(world);
        return IntStream.range(0, names.size())
                .mapToObj(kind -> of(
                        names.get(kind),
                        pieces.spec(kind),
                        pieces.weapon(kind) == Armoury.NONE ? null : weapons.get(pieces.weapon(kind)),
                        pieces.skill(kind) == Classes.NO_SKILL ? null : skills.get(pieces.skill(kind))))
                .toList();
    }

    private static PieceFace of(String name, PieceSpec piece, @Nullable WeaponFace weapon, @Nullable SkillFace skill) {
        var gifts = new ArrayList<>(StatText.lines(new Modifiers(piece.powers(), Optional.empty())));
        if (skill != null) {
            gifts.add("Grants " + skill.name() + ": " + skill.lines().get(0));
        }
        return new PieceFace(
                name,
                PieceIcons.of(piece, weapon == null ? PieceIcons.of(piece.slot()) : weapon.icon()),
                piece.slot().name().toLowerCase(Locale.ROOT),
                weapon == null
                        ? List.of()
                        : List.of(weapon.title() + ": " + weapon.facts().get(0)),
                gifts);
    }
}
