package dev.rowlock.dungeon.loot;

import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.Map;
import java.util.Optional;

/**
 * A kind of gear, before its rarity and affixes are rolled.
 *
 * @param fromLevel the first level at which it drops
 * @param bonus what every piece of the kind has, times its rarity's power
 * @param weapon what it puts in the arsenal's slot
 * @param unique whether it drops only as a legendary, and keeps its own name
 * @param powers added to stats, whatever the level and rarity
 * @param skill what it lets its wearer use
 */
public record PieceSpec(
        GearSlot slot,
        @Range(min = "1", max = "4000") int fromLevel,
        Bonus bonus,
        Optional<String> weapon,
        Optional<Boolean> unique,
        @FixedPoint @Range(min = "-100", max = "100") Optional<Map<Stat, Integer>> powers,
        Optional<String> skill) {
    /** Requires that it names a weapon if, and only if, it is one. */
    public PieceSpec {
        if (weapon.isPresent() != (slot == GearSlot.WEAPON)) {
            throw new IllegalArgumentException("gear must name a weapon if its slot is weapon, and not otherwise");
        }
    }

    /** Whether it is a named unique. */
    public boolean isUnique() {
        return unique.isPresent() && unique.get();
    }

    /** What its powers add to a stat, or 0. */
    public int powerOver(Stat stat) {
        Integer amount = powers.isPresent() ? powers.get().get(stat) : null;
        return amount == null ? 0 : amount;
    }
}
