package dev.rowlock.dungeon.drone;

import dev.rowlock.dungeon.blast.Blast;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.Optional;

/**
 * A kind of drone, in tiles and seconds. Every kind is a decoy, and some do more.
 *
 * @param seconds how long it lasts once launched
 * @param hits how many bullets it stops before it breaks
 * @param lureRange from how far it draws enemies
 * @param web adds slowness to the enemies around it
 * @param mend restores a share of full health to the pilots around it
 * @param blast goes off when it breaks or runs out
 */
public record DroneSpec(
        @FixedPoint @Range(min = "1", max = "600") int chargeSeconds,
        @FixedPoint @Range(min = "0.5", max = "60") int seconds,
        @Range(min = "1", max = "10000") int hits,
        @FixedPoint @Range(min = "0.5", max = "40") int lureRange,
        Optional<Aura> web,
        Optional<Aura> mend,
        Optional<Blast> blast) {
    /** The ticks that it takes to charge, without kills. */
    public int chargeTicks() {
        return Ticks.of(chargeSeconds);
    }

    /** Something that a drone does at a steady rate, to those whom no wall hides from it. */
    public record Aura(
            @FixedPoint @Range(min = "0.5", max = "12") int radius,
            @FixedPoint @Range(min = "0.001", max = "10") int perSecond) {}
}
