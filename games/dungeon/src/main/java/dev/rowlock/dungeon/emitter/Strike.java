package dev.rowlock.dungeon.emitter;

import dev.rowlock.dungeon.affliction.Affliction;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.Optional;

/**
 * Discs that are marked on the ground and struck a while later, in tiles and seconds.
 *
 * @param spacing how far from the middle of a scatter or ring the discs lie, or how far apart those of a line are
 * @param restSeconds from one marking to the next
 */
public record Strike(
        Layout layout,
        @Range(min = "1", max = "16") int discs,
        @FixedPoint @Range(min = "0.5", max = "6") int radius,
        @FixedPoint @Range(min = "0", max = "12") int spacing,
        @FixedPoint @Range(min = "0.75", max = "10") int warningSeconds,
        @FixedPoint @Range(min = "1", max = "60") int restSeconds,
        @Range(min = "1", max = "100000") int damage,
        Optional<Affliction> inflicts) {
    /** Where the discs lie. */
    public enum Layout {
        /** One on the target, and the rest at random round it. */
        SCATTER,
        /** Evenly round the target, who is safe by standing still. */
        RING,
        /** From the striker toward the target, landing one after another. */
        LINE
    }
}
