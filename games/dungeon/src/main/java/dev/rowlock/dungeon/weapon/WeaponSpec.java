package dev.rowlock.dungeon.weapon;

import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.pilot.Stats;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import dev.rowlock.sim.math.Fixed;

/**
 * The pilots' weapon before upgrades, in tiles and seconds.
 *
 * @param pelletGapDegrees the angle between neighbouring pellets
 * @param childDamage the share of a shot's damage that each child of a split deals
 * @param poisonSeconds how long a dose takes to deal its damage
 */
public record WeaponSpec(
        @Range(min = "1", max = "100000") int damage,
        @FixedPoint @Range(min = "0.1", max = "60") int shotsPerSecond,
        @FixedPoint @Range(min = "1", max = "200") int shotSpeed,
        @FixedPoint @Range(min = "0.01", max = "1") int shotRadius,
        @FixedPoint @Range(min = "1", max = "100") int range,
        @FixedPoint @Range(min = "0", max = "45") int pelletGapDegrees,
        @FixedPoint @Range(min = "0", max = "1") int childDamage,
        @Range(min = "1", max = "60") int poisonSeconds) {
    /** Where the content keeps it. */
    public static final String FILE = "weapon.json";

    /** Tiles that a pilot's shots fly in a tick. */
    public int stride(Stats stats, int pilot) {
        return Ticks.shareOf(Fixed.mul(shotSpeed, stats.get(pilot, Stat.SHOT_SPEED)));
    }
}
