package dev.rowlock.dungeon.height;

import dev.rowlock.dungeon.land.Land;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import dev.rowlock.sim.math.Fixed;

/**
 * How bodies rise and fall, in tiles and seconds. The ranges keep a jump above a ledge and below a storey, and a pad's
 * throw above two storeys.
 *
 * @param graceSeconds how long after leaving a ledge, and before landing, a press still jumps
 * @param padSpeed the upward speed with which a pad throws a pilot
 * @param lavaShare the share of full health that each burn takes
 * @param lavaSeconds the time from one burn to the next
 */
public record HeightSpec(
        @FixedPoint @Range(min = "36", max = "44") int gravity,
        @FixedPoint @Range(min = "7.9", max = "8.4") int jumpSpeed,
        @FixedPoint @Range(min = "0", max = "0.5") int graceSeconds,
        @FixedPoint @Range(min = "17", max = "24") int padSpeed,
        @FixedPoint @Range(min = "0.001", max = "1") int lavaShare,
        @FixedPoint @Range(min = "0.1", max = "10") int lavaSeconds) {
    /** Where the content keeps it. */
    public static final String FILE = "height.json";

    /** How high a pilot can get from a surface of one of the land's materials. */
    public int riseFrom(int material) {
        int speed = material == Land.PAD ? padSpeed : jumpSpeed;
        return Fixed.mulDiv(speed, speed, 2 * gravity);
    }
}
