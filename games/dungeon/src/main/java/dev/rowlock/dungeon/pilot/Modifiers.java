package dev.rowlock.dungeon.pilot;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import dev.rowlock.sim.math.Fixed;
import java.util.Map;
import java.util.Optional;

/**
 * What a card, a hull or the like does to stats, as content writes it.
 *
 * @param add added to each stat's base
 * @param multiply factors on the sums
 */
public record Modifiers(
        @FixedPoint @Range(min = "-1000", max = "1000") Optional<Map<Stat, Integer>> add,
        @FixedPoint @Range(min = "0.01", max = "100") Optional<Map<Stat, Integer>> multiply) {
    /** Far above any stat's bound, and low enough that the next product fits. */
    private static final int MAX_FACTOR = Fixed.of(16_384);

    /** The product of two factors on a stat, which cannot overflow however many are chained. */
    public static int product(int factor, int by) {
        return (int) Math.min(((long) factor * by) >> Fixed.FRACTION_BITS, MAX_FACTOR);
    }

    /** What is added to a stat, or 0. */
    public int addedTo(Stat stat) {
        return effect(add, stat, 0);
    }

    /** The factor on a stat, or 1. */
    public int factorOn(Stat stat) {
        return effect(multiply, stat, Fixed.ONE);
    }

    private static int effect(Optional<Map<Stat, Integer>> effects, Stat stat, int none) {
        Integer effect = effects.isPresent() ? effects.get().get(stat) : null;
        return effect == null ? none : effect;
    }
}
