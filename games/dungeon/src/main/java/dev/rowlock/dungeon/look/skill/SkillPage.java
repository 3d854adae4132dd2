package dev.rowlock.dungeon.look.skill;

import dev.rowlock.dungeon.look.kit.Page;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.look.loot.ItemFace;
import dev.rowlock.dungeon.loot.ItemSpec;
import dev.rowlock.dungeon.skill.BlockSpec;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.dungeon.skill.Flasks;
import dev.rowlock.dungeon.skill.SkillSlots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.scene.MenuPage;
import java.util.ArrayList;
import java.util.List;

/** A pilot's class, skills, flask and block, in the one menu. */
final class SkillPage implements Page {
    private static final int CLASS = SkillSlots.PER_PILOT, FLASK = CLASS + 1, BLOCK = CLASS + 2;

    private final Classes classes;
    private final List<SkillFace> skills;
    private final List<ClassFace> faces;
    private final SkillFace flask;
    private final SkillFace block;

    SkillPage(World world, List<SkillFace> skills) {
        classes = world.classes();
        this.skills = skills;
        faces = ClassFace.of(classes, skills);
        flask = flask(classes.flasks.spec, world.loot().items.kinds.get(classes.flasks.item));
        block = block(classes.blocks.spec);
    }

    @Override
    public Tab tab() {
        return Tab.CHARACTER;
    }

    @Override
    public void fill(int pilot, MenuPage page) {
        ClassFace face = faces.get(classes.vocations.kind[pilot]);
        page.grid(BLOCK + 1).heading().append(face.name());
        face.entry(page, CLASS, Colors.ofPilot(pilot));
        for (int slot = 0; slot < SkillSlots.PER_PILOT; slot++) {
            int skill = classes.skillIn(pilot, slot);
            if (skill != Classes.NO_SKILL) {
                skills.get(skill).entry(page, slot);
            }
        }
        flask.entry(page, FLASK);
        block.entry(page, BLOCK);
    }

    private static SkillFace flask(Flasks.Spec spec, ItemSpec draught) {
        var lines = new ArrayList<>(ItemFace.describe(draught));
        lines.add("Holds " + spec.draughts() + ", drunk " + Words.seconds(spec.cooldownSeconds()) + " apart");
        lines.add("Regains one for every " + spec.killsPerDraught() + " kills, and all in the hub");
        return new SkillFace("Flask", Icons.POTION, Palette.HEALTH, List.copyOf(lines));
    }

    private static SkillFace block(BlockSpec spec) {
        return new SkillFace(
                "Block",
                Icons.SHIELD,
                SkillFace.GUARD,
                List.of(
                        "While it is held you take " + Words.percent(spec.damageTaken()) + "% of any damage, move at "
                                + Words.percent(spec.speed()) + "% and fire at " + Words.percent(spec.fireRate()) + "%",
                        "For its first " + Words.seconds(spec.perfectSeconds()) + " it reflects up to "
                                + spec.maxReflected() + " shots along your aim",
                        "It reflects only after " + Words.seconds(spec.restSeconds()) + " of rest"));
    }
}
