package dev.rowlock.dungeon.look.skill;

import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Tips;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.loot.ItemSpec;
import dev.rowlock.dungeon.skill.Skill;
import dev.rowlock.dungeon.skill.SkillSpec;
import dev.rowlock.dungeon.weapon.Behaviour;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuPage;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a skill is shown. All of it follows from what the skill does, so a new one needs no look of its own.
 *
 * @param lines what it does and costs, in words
 */
public record SkillFace(String name, Icon icon, int color, List<String> lines) {
    static final int ENERGY = 0x3FB6FF, GUARD = 0xFFE9A8;
    private static final int FROST = 0x9FE4FF, EMBER = 0xFF9A3C, STEEL = 0xC9D3EE, ARCANE = 0xB79BFF, TEMPO = 0xF5E663;

    /** A face for each skill, by its number. */
    public static List<SkillFace> of(World world) {
        List<String> names = Words.titles(world.classes().skills.ids());
        return IntStream.range(0, names.size())
                .mapToObj(skill -> of(world, names.get(skill), world.classes().skill(skill)))
                .toList();
    }

    /** Adds its entry to a page, and its tooltip if the entry is focused. */
    MenuEntry entry(MenuPage page, int id) {
        MenuEntry entry = page.entry(id, color).icon(icon);
        Tips.describe(page, entry, name, lines);
        return entry;
    }

    private static SkillFace of(World world, String name, Skill skill) {
        Emblem emblem = emblemOf(world, skill);
        return new SkillFace(name, emblem.icon, emblem.color, SkillText.lines(world, skill));
    }

    private static Emblem emblemOf(World world, Skill skill) {
        SkillSpec spec = skill.spec();
        if (spec.rushSeconds().isPresent()) {
            return new Emblem(Icons.DASH, EMBER);
        } else if (skill.salvo().isPresent()) {
            return emblemOf(skill.salvo().get().flight());
        } else if (spec.radius() > 0) {
            return emblemOfArea(spec);
        } else if (skill.drone() != Skill.NONE) {
            return new Emblem(Icons.DRONE, Palette.GOLD);
        }
        ItemSpec item = world.loot().items.kinds.get(skill.item());
        if (item.boon().isEmpty()) {
            return new Emblem(Icons.HEART, Palette.HEALTH);
        }
        return item.heal().isPresent() ? new Emblem(Icons.FLAG, Palette.GOLD) : new Emblem(Icons.BOLT, TEMPO);
    }

    private static Emblem emblemOf(Behaviour.Flying flight) {
        if (flight instanceof Behaviour.Lob) {
            return new Emblem(Icons.BOMB, EMBER);
        } else if (flight instanceof Behaviour.Orb) {
            return new Emblem(Icons.ORB, ARCANE);
        }
        return new Emblem(flight instanceof Behaviour.Chakram ? Icons.BLADES : Icons.SPREAD, STEEL);
    }

    private static Emblem emblemOfArea(SkillSpec spec) {
        boolean isPlaced = spec.reach().isPresent();
        if (spec.blast().isEmpty()) {
            return spec.web().isPresent() ? new Emblem(Icons.WEB, FROST) : new Emblem(Icons.ARMOUR, GUARD);
        } else if (spec.web().isPresent()) {
            return isPlaced ? new Emblem(Icons.STAR, ARCANE) : new Emblem(Icons.FROST, FROST);
        }
        return isPlaced ? new Emblem(Icons.FLAME, EMBER) : new Emblem(Icons.SWORD, STEEL);
    }

    private record Emblem(Icon icon, int color) {}
}
