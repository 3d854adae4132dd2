package dev.rowlock.dungeon.hull;

import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.Map;

/**
 * The hulls.
 *
 * @param starting the one that a new pilot flies
 * @param choiceSeconds for how long a pilot may change hulls at the start of their Survival run
 * @param hulls what each does to a pilot's stats
 */
record HullSpec(
        String starting,
        @FixedPoint @Range(min = "0", max = "600") int choiceSeconds,
        Map<String, Modifiers> hulls) {
    static final String FILE = "hulls.json";
}
