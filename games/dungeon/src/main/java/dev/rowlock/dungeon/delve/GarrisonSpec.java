package dev.rowlock.dungeon.delve;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.Map;

/**
 * Who waits on a floor. Each number "per depth" counts from the second floor, and each "per extra pilot" from the
 * second pilot who arrives, as a share of the first's.
 *
 * @param perRoom enemies in a room on the first floor, give or take one
 * @param maxEnemies the most on one floor, beside its boss; rooms share them evenly
 * @param ambushChance the odds that a leg of a tunnel holds enemies
 * @param enemies the kinds, by id, which all dungeons share
 */
public record GarrisonSpec(
        @FixedPoint @Range(min = "0", max = "30") int perRoom,
        @FixedPoint @Range(min = "0", max = "4") int perRoomPerDepth,
        @FixedPoint @Range(min = "0", max = "4") int enemiesPerExtraPilot,
        @Range(min = "0", max = "400") int maxEnemies,
        @FixedPoint @Range(min = "0", max = "1") int ambushChance,
        @Range(min = "1", max = "10") int minAmbush,
        @Range(min = "1", max = "10") int maxAmbush,
        @FixedPoint @Range(min = "0", max = "10") int healthPerDepth,
        @FixedPoint @Range(min = "0", max = "10") int damagePerDepth,
        @FixedPoint @Range(min = "0", max = "4") int bossHealthPerExtraPilot,
        Map<String, Denizen> enemies) {
    /** Requires an enemy for the first floor. */
    public GarrisonSpec {
        Occurrence.requireOneFromTheStart(enemies.values(), "enemy");
        if (minAmbush > maxAmbush) {
            throw new IllegalArgumentException("minAmbush must be no more than maxAmbush");
        }
    }

    /** How common a kind is, and the first floor that has it. */
    public record Denizen(
            @Range(min = "1", max = "10000") int weight,
            @Range(min = "1", max = "1000") int fromDepth) implements Occurrence {}
}
