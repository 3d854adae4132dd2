package dev.rowlock.dungeon.pet;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;

/**
 * How rare pets are.
 *
 * @param oneKillIn a whole number, since Q16.16 is too coarse for such long odds
 * @param reach how near a pilot must come to take one in, in tiles
 */
record PetSpec(
        @Range(min = "1", max = "1000000000") int oneKillIn,
        @FixedPoint @Range(min = "0.5", max = "3") int reach) {
    static final String FILE = "pets.json";
}
