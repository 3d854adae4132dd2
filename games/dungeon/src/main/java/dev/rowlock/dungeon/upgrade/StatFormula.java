package dev.rowlock.dungeon.upgrade;

import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.pilot.Stats;
import dev.rowlock.sim.math.Fixed;
import java.util.List;

/** Derives a pilot's stats from the upgrades that they hold. */
final class StatFormula {
    private static final List<Stat> STATS = List.of(Stat.values());

    /** Far above any stat's bound, and low enough that the next product fits. */
    private static final int MAX_FACTOR = Fixed.of(16_384);

    private StatFormula() {}

    static void apply(Hands hands, Stats stats, int pilot) {
        for (int i = 0; i < STATS.size(); i++) {
            stats.set(pilot, STATS.get(i), valueOf(STATS.get(i), hands, pilot));
        }
    }

    private static int valueOf(Stat stat, Hands hands, int pilot) {
        int count = hands.held.size(pilot);
        long added = stat == Stat.DAMAGE ? (long) Hands.DAMAGE_PER_UPGRADE * count : 0;
        int factor = Fixed.ONE;
        for (int i = 0; i < count; i++) {
            UpgradeSpec upgrade = hands.upgrades.get(hands.held.get(pilot, i));
            added += upgrade.addedTo(stat);
            factor = (int) Math.min(((long) factor * upgrade.factorOn(stat)) >> Fixed.FRACTION_BITS, MAX_FACTOR);
        }
        return stat.valueWith(added, factor);
    }
}
