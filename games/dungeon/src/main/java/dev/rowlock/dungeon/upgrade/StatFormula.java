package dev.rowlock.dungeon.upgrade;

import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.pilot.StatSource;
import dev.rowlock.sim.math.Fixed;

/** What the upgrades that a pilot holds do to their stats. */
record StatFormula(Hands hands) implements StatSource {
    @Override
    public long added(int pilot, Stat stat) {
        int count = hands.held.size(pilot);
        long added = stat == Stat.DAMAGE ? (long) Hands.DAMAGE_PER_UPGRADE * count : 0;
        for (int i = 0; i < count; i++) {
            added += hands.upgrades.get(hands.held.get(pilot, i)).addedTo(stat);
        }
        return added;
    }

    @Override
    public int factor(int pilot, Stat stat) {
        int factor = Fixed.ONE;
        for (int i = 0; i < hands.held.size(pilot); i++) {
            factor = Modifiers.product(
                    factor, hands.upgrades.get(hands.held.get(pilot, i)).factorOn(stat));
        }
        return factor;
    }
}
