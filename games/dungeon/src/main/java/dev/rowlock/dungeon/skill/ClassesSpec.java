package dev.rowlock.dungeon.skill;

import dev.rowlock.sim.content.Range;
import java.util.Map;

/**
 * The classes, their skills, and the flask and the block that every class has.
 *
 * @param starting a new pilot's class
 * @param energy the most that a pilot holds
 */
record ClassesSpec(
        String starting,
        @Range(min = "1", max = "1000") int energy,
        Flasks.Spec flask,
        BlockSpec block,
        Map<String, ClassSpec> classes,
        Map<String, SkillSpec> skills) {
    static final String FILE = "classes.json";

    ClassesSpec {
        skills.forEach((id, skill) -> {
            if (skill.energy() > energy) {
                throw new IllegalArgumentException("the skill " + id + " costs more energy than a pilot can hold");
            }
        });
    }
}
