package dev.rowlock.dungeon.skill;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;

/**
 * A fan of shots that fly as a weapon's do.
 *
 * @param weapon the id of one whose shots take time to arrive
 * @param fanDegrees what the shots share between them; 360 makes a ring
 * @param damage of each, before the pilot's damage stat
 */
public record Volley(
        String weapon,
        @Range(min = "1", max = "32") int shots,
        @FixedPoint @Range(min = "0", max = "360") int fanDegrees,
        @Range(min = "1", max = "100000") int damage) {}
