package dev.rowlock.dungeon.look.skill;

import dev.rowlock.dungeon.look.arsenal.StatText;
import dev.rowlock.dungeon.look.kit.Tips;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.skill.ClassSpec;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.TextSize;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a class is shown.
 *
 * @param lines what it changes in a pilot
 */
record ClassFace(String name, List<String> lines, List<SkillFace> skills) {
    static List<ClassFace> of(Classes classes, List<SkillFace> skillFaces) {
        List<String> names = Words.titles(classes.vocations.kinds.ids());
        return IntStream.range(0, names.size())
                .mapToObj(kind -> of(classes, kind, names.get(kind), skillFaces))
                .toList();
    }

    private static ClassFace of(Classes classes, int kind, String name, List<SkillFace> skillFaces) {
        ClassSpec spec = classes.vocations.kinds.get(kind);
        List<SkillFace> skills = IntStream.range(0, ClassSpec.SKILLS)
                .mapToObj(slot -> skillFaces.get(classes.vocations.skillOf(kind, slot)))
                .toList();

        var lines = new ArrayList<>(StatText.lines(spec.stats()));
        lines.add("Regains " + Fixed.toString(spec.energyPerSecond()) + " energy a second");
        return new ClassFace(name, List.copyOf(lines), skills);
    }

    /** Adds its entry to a page, and its tooltip if the entry is focused. */
    MenuEntry entry(MenuPage page, int id, int color) {
        MenuEntry entry = page.entry(id, color).icon(Icons.HELMET);
        Tips.describe(page, entry, name, lines);
        for (int slot = 0; entry.isFocused() && slot < skills.size(); slot++) {
            page.tooltip()
                    .line(TextSize.SMALL, skills.get(slot).color())
                    .text()
                    .append(skills.get(slot).name());
        }
        return entry;
    }
}
