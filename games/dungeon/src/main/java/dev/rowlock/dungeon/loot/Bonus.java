package dev.rowlock.dungeon.loot;

import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import dev.rowlock.sim.math.Fixed;

/**
 * What is added to one stat, by a roll that is made as the piece drops.
 *
 * @param worst what the worst roll adds at level 1
 * @param best what the best roll adds
 * @param perLevel added for each of the piece's levels after the first
 */
public record Bonus(
        Stat stat,
        @FixedPoint @Range(min = "-100", max = "100") int worst,
        @FixedPoint @Range(min = "-100", max = "100") int best,
        @FixedPoint @Range(min = "-1", max = "1") int perLevel) {
    /** The bits in a roll. */
    public static final int ROLL_BITS = 6;
    /** The best roll. The worst is 0. */
    public static final int BEST_ROLL = (1 << ROLL_BITS) - 1;

    /** What it adds, as Q16.16. */
    public int amount(int roll, int level) {
        return worst + Fixed.mulDiv(best - worst, roll, BEST_ROLL) + perLevel * (level - 1);
    }
}
