package dev.rowlock.dungeon.emitter;

import dev.rowlock.dungeon.affliction.Affliction;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.Optional;

/**
 * One burst of enemy fire, in tiles and seconds.
 *
 * @param volleys how many times the pattern is fired, {@code intervalSeconds} apart
 * @param restSeconds the pause after the last of them, which ends in the {@link Warning} of the next burst
 * @param range how near the target must be for a burst to begin, and how far the bullets fly
 */
public record Emitter(
        Pattern pattern,
        @Range(min = "1", max = "1000") int volleys,
        @FixedPoint @Range(min = "0.05", max = "60") int intervalSeconds,
        @FixedPoint @Range(min = "0.75", max = "60") int restSeconds,
        @Range(min = "1", max = "100000") int damage,
        @FixedPoint @Range(min = "0.5", max = "9.4") int bulletSpeed,
        @FixedPoint @Range(min = "0.05", max = "1") int bulletRadius,
        @FixedPoint @Range(min = "1", max = "100") int range,
        Optional<Affliction> inflicts) {
    /** From a shooter's centre to where one bullet of a volley starts, along x. */
    public int muzzleX(int heading, int volley, int bullet, int bodyRadius) {
        return Polar.x(heading, bodyRadius) - Polar.y(heading, pattern.sideOffset(volley, bullet));
    }

    /** The same along y. */
    public int muzzleY(int heading, int volley, int bullet, int bodyRadius) {
        return Polar.y(heading, bodyRadius) + Polar.x(heading, pattern.sideOffset(volley, bullet));
    }
}
