package dev.rowlock.dungeon.loot;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.loot.ItemSpec.Boon;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.pilot.StatSource;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.RowLists;
import dev.rowlock.sim.state.State;
import java.util.Optional;

/** The items whose boons each pilot is under. Different kinds work together; a second of one kind starts it again. */
public final class Boons extends FixedTable implements StatSource {
    private static final int MAX_AT_ONCE = 6;

    /** A patch of the content may take the boon from an item that a pilot has already used. */
    private static final Boon WITHDRAWN = new Boon(Fixed.ONE, new Modifiers(Optional.empty(), Optional.empty()));

    /** The kinds of item, oldest first, and what is left of each. */
    public final RowLists kind, ticksLeft;

    private final Catalog<ItemSpec> kinds;
    private final Pilots pilots;

    Boons(State state, Catalog<ItemSpec> kinds, Pilots pilots) {
        super(state, "boons", Pilots.SEATS);
        this.kinds = kinds;
        this.pilots = pilots;
        kind = list("kind", kinds.ids(), MAX_AT_ONCE);
        ticksLeft = list("ticksLeft", ColumnType.INTEGER, MAX_AT_ONCE);
    }

    /** The position of a kind of item among a pilot's boons, or -1. */
    public int positionOf(int pilot, int itemKind) {
        for (int i = 0; i < kind.size(pilot); i++) {
            if (kind.get(pilot, i) == itemKind) {
                return i;
            }
        }
        return -1;
    }

    /** How long the boon at a position lasts in all. */
    public int fullTicks(int pilot, int position) {
        return Ticks.of(boonAt(pilot, position).seconds());
    }

    @Override
    public long added(int pilot, Stat stat) {
        long added = 0;
        for (int i = 0; i < kind.size(pilot); i++) {
            added += boonAt(pilot, i).stats().addedTo(stat);
        }
        return added;
    }

    @Override
    public int factor(int pilot, Stat stat) {
        int factor = Fixed.ONE;
        for (int i = 0; i < kind.size(pilot); i++) {
            factor = Modifiers.product(factor, boonAt(pilot, i).stats().factorOn(stat));
        }
        return factor;
    }

    /** Starts a boon, in place of the same one, or of the oldest if there are too many. */
    void grant(int pilot, int itemKind, Boon boon) {
        int former = positionOf(pilot, itemKind);
        if (former >= 0 || kind.size(pilot) == MAX_AT_ONCE) {
            remove(pilot, Math.max(former, 0));
        }
        kind.add(pilot, itemKind);
        ticksLeft.add(pilot, Ticks.of(boon.seconds()));
        pilots.restat(pilot);
    }

    void wearOff() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            for (int i = kind.size(pilot) - 1; i >= 0; i--) {
                ticksLeft.set(pilot, i, ticksLeft.get(pilot, i) - 1);
                if (ticksLeft.get(pilot, i) == 0) {
                    remove(pilot, i);
                    pilots.restat(pilot);
                }
            }
        }
    }

    private void remove(int pilot, int position) {
        kind.remove(pilot, position);
        ticksLeft.remove(pilot, position);
    }

    private Boon boonAt(int pilot, int position) {
        return kinds.get(kind.get(pilot, position)).boon().orElse(WITHDRAWN);
    }
}
