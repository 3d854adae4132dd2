package dev.rowlock.dungeon.look.skill;

import dev.rowlock.dungeon.skill.ClassSpec;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.Verb;
import java.util.List;

/** The hangar's list of classes, each beside its skills. */
public final class ClassPicker {
    private static final int IDS_PER_CLASS = 1 + ClassSpec.SKILLS;

    private final Classes classes;
    private final List<ClassFace> faces;
    private final Command command;

    /** Words every class. */
    public ClassPicker(World world) {
        classes = world.classes();
        faces = ClassFace.of(classes, SkillFace.of(world));
        command = classes.choose.newCommand();
    }

    /** Fills a page. Any of a class's entries chooses it. */
    public void list(MenuPage page, int pilot, boolean canChange) {
        for (int kind = 0; kind < faces.size(); kind++) {
            ClassFace face = faces.get(kind);
            boolean isCurrent = kind == classes.vocations.kind[pilot];
            String verb = canChange && !isCurrent ? "Choose class" : "";
            page.grid(IDS_PER_CLASS).heading().append(face.name());
            face.entry(page, kind * IDS_PER_CLASS, Colors.ofPilot(pilot))
                    .marked(isCurrent)
                    .dimmed(!canChange && !isCurrent)
                    .verb(Verb.FIRST, verb);

            for (int slot = 0; slot < ClassSpec.SKILLS; slot++) {
                face.skills()
                        .get(slot)
                        .entry(page, kind * IDS_PER_CLASS + 1 + slot)
                        .dimmed(!canChange && !isCurrent)
                        .verb(Verb.FIRST, verb);
            }
        }
    }

    /** The command for the class that an entry belongs to. It is reused. */
    public Command choiceOf(int entryId) {
        return command.set(classes.choose.kind, entryId / IDS_PER_CLASS);
    }
}
