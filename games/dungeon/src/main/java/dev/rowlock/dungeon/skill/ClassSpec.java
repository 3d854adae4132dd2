package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.List;
import java.util.Set;

/**
 * A way to fight.
 *
 * @param skills their ids, in the order of their keys
 */
public record ClassSpec(
        @FixedPoint @Range(min = "0.1", max = "1000") int energyPerSecond, Modifiers stats, List<String> skills) {
    /** How many skills a class has. */
    public static final int SKILLS = 4;

    /** Requires a skill for each key. */
    public ClassSpec {
        skills = List.copyOf(skills);
        if (skills.size() != SKILLS || Set.copyOf(skills).size() != SKILLS) {
            throw new IllegalArgumentException("skills must list " + SKILLS + " different skills");
        }
    }
}
