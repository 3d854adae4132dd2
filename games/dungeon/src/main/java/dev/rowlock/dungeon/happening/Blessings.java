package dev.rowlock.dungeon.happening;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.pilot.StatSource;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;
import java.util.Arrays;

/** What shrines have given each pilot. Different kinds work together; a second of one kind starts it again. */
public final class Blessings extends FixedTable implements StatSource {
    /** What the content defines. */
    public final Catalog<Modifiers> kinds;

    /** How long one lasts. */
    public final int fullTicks;

    private final int[] ticksLeft = integer("ticksLeft");
    private final Pilots pilots;

    Blessings(Core core, HappeningSpec.ShrineSpec spec) {
        super(
                core.rules.state(),
                "blessings",
                Pilots.SEATS * Math.max(spec.blessings().size(), 1));
        kinds = new Catalog<>(HappeningSpec.FILE, "blessing", spec.blessings());
        fullTicks = Ticks.of(spec.seconds());
        pilots = core.pilots;
    }

    /** What is left of a pilot's blessing of one kind, or 0. */
    public int ticksLeft(int pilot, int kind) {
        return ticksLeft[row(pilot, kind)];
    }

    @Override
    public long added(int pilot, Stat stat) {
        long added = 0;
        for (int kind = 0; kind < kinds.size(); kind++) {
            added += ticksLeft(pilot, kind) > 0 ? kinds.get(kind).addedTo(stat) : 0;
        }
        return added;
    }

    @Override
    public int factor(int pilot, Stat stat) {
        int factor = Fixed.ONE;
        for (int kind = 0; kind < kinds.size(); kind++) {
            if (ticksLeft(pilot, kind) > 0) {
                factor = Modifiers.product(factor, kinds.get(kind).factorOn(stat));
            }
        }
        return factor;
    }

    void grant(int pilot, int kind) {
        ticksLeft[row(pilot, kind)] = fullTicks;
        pilots.restat(pilot);
    }

    void withdraw(int pilot) {
        Arrays.fill(ticksLeft, row(pilot, 0), row(pilot + 1, 0), 0);
    }

    void wearOff() {
        for (int row = 0; row < capacity(); row++) {
            if (ticksLeft[row] > 0 && --ticksLeft[row] == 0) {
                pilots.restat(row / kinds.size());
            }
        }
    }

    private int row(int pilot, int kind) {
        return pilot * kinds.size() + kind;
    }
}
