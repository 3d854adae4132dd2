package dev.rowlock.dungeon.happening;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.site.Touch;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.DenseTable;

/** The floor's shrines. Each blesses every pilot who touches it, once. */
public final class Shrines extends DenseTable {
    /** How near a pilot must come, in tiles. */
    public static final int REACH = Fixed.ratio(6, 5);

    private static final int CAPACITY = 32;

    /** Where it stands, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y");

    /** Its number in {@link Blessings#kinds}. */
    public final int[] kind;

    /** A shrine blessed a pilot. The source is unique to the two. */
    public final EventType blessed;

    private final int[] servedSeats = integer("servedSeats");
    private final Core core;
    private final Blessings blessings;

    Shrines(Core core, Blessings blessings) {
        super(core.rules.state(), "shrines", CAPACITY);
        this.core = core;
        this.blessings = blessings;
        kind = enumerated("kind", blessings.kinds.ids());
        blessed = GameEvents.located(core.rules, "blessed")
                .enumerated("kind", blessings.kinds.ids())
                .integer("pilot");
    }

    /** Whether a shrine has yet to bless a pilot. */
    public boolean isOpenTo(int shrine, int pilot) {
        return (servedSeats[shrine] & (1 << pilot)) == 0;
    }

    int add(int blessing, int atX, int atY) {
        int shrine = add();
        kind[shrine] = blessing;
        x[shrine] = atX;
        y[shrine] = atY;
        return shrine;
    }

    void bless() {
        for (int shrine = 0; shrine < size(); shrine++) {
            for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
                if (isOpenTo(shrine, pilot) && Touch.reaches(core, pilot, x[shrine], y[shrine], REACH)) {
                    servedSeats[shrine] |= 1 << pilot;
                    blessings.grant(pilot, kind[shrine]);
                    blessed.emit(shrine * Pilots.SEATS + pilot, x[shrine], y[shrine], kind[shrine], pilot);
                }
            }
        }
    }
}
