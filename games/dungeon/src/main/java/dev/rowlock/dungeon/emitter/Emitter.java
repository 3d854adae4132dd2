package dev.rowlock.dungeon.emitter;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;

/**
 * One burst of enemy fire, in tiles and seconds.
 *
 * @param volleys how many times the pattern is fired, {@code intervalSeconds} apart
 * @param restSeconds the pause after the last of them
 * @param range how near the target must be, and how far the bullets fly
 */
public record Emitter(
        Pattern pattern,
        @Range(min = "1", max = "1000") int volleys,
        @FixedPoint @Range(min = "0.05", max = "60") int intervalSeconds,
        @FixedPoint @Range(min = "0.05", max = "60") int restSeconds,
        @Range(min = "1", max = "100000") int damage,
        @FixedPoint @Range(min = "0.5", max = "9.4") int bulletSpeed,
        @FixedPoint @Range(min = "0.05", max = "1") int bulletRadius,
        @FixedPoint @Range(min = "1", max = "100") int range) {}
