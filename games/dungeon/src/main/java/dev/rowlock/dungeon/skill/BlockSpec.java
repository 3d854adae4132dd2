package dev.rowlock.dungeon.skill;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;

/**
 * The block, in tiles and seconds. No value makes a pilot safe for more than a third of the time.
 *
 * @param speed a factor on walking, as the next two are on their stats, while the block is up
 * @param perfectSeconds for how long after it is raised it reflects
 * @param restSeconds how long it must have been down for that
 * @param radius within which it reflects
 * @param maxReflected the most shots that one raising reflects
 * @param energyPerShot what each gives back
 * @param reflection what each becomes, along the aim
 */
public record BlockSpec(
        @FixedPoint @Range(min = "0.1", max = "1") int speed,
        @FixedPoint @Range(min = "0.1", max = "1") int fireRate,
        @FixedPoint @Range(min = "0.25", max = "1") int damageTaken,
        @FixedPoint @Range(min = "0.02", max = "0.3") int perfectSeconds,
        @FixedPoint @Range(min = "0.6", max = "10") int restSeconds,
        @FixedPoint @Range(min = "0.1", max = "3") int radius,
        @Range(min = "1", max = "32") int maxReflected,
        @Range(min = "0", max = "1000") int energyPerShot,
        Volley reflection) {}
