package dev.rowlock.dungeon.hull;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.pilot.StatSource;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;

/** The hull that each pilot flies. */
public final class Fleet extends FixedTable implements StatSource {
    /** Its number in {@link #kinds}. */
    public final int[] hull;

    /** Outside Delve, what is left of the time in which it can be changed. */
    public final int[] choiceTicks = integer("choiceTicks");

    /** What the content defines. */
    public final Catalog<Modifiers> kinds;

    private final Core core;

    Fleet(Core core, Catalog<Modifiers> kinds) {
        super(core.rules.state(), "fleet", Pilots.SEATS);
        this.core = core;
        this.kinds = kinds;
        hull = enumerated("hull", kinds.ids());
    }

    /** Whether a pilot may change hull and class now: at the hangar, or elsewhere early in a run. */
    public boolean canRefit(int pilot) {
        return core.stations.serves(Station.HANGAR, pilot) || (choiceTicks[pilot] > 0 && core.pilots.isAlive(pilot));
    }

    @Override
    public long added(int pilot, Stat stat) {
        return kinds.get(hull[pilot]).addedTo(stat);
    }

    @Override
    public int factor(int pilot, Stat stat) {
        return kinds.get(hull[pilot]).factorOn(stat);
    }

    /** Derives a pilot's stats after a choice. They keep their share of full health, so changing back and forth heals nothing. */
    public void restatKeepingShare(int pilot) {
        Pilots pilots = core.pilots;
        int formerMaxHp = pilots.maxHp(pilot);

        pilots.stats.derive(pilot);
        pilots.hp[pilot] = Math.max(Fixed.mulDiv(pilots.hp[pilot], pilots.maxHp(pilot), formerMaxHp), 1);
    }

    void runOutChoices() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            choiceTicks[pilot] = Ticks.countDown(choiceTicks[pilot]);
        }
    }
}
