package dev.rowlock.dungeon.loot;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;

/** Keeps what is left for pilots where they can safely take it. A flyer can die over a wall, or over lava. */
public final class Leavings {
    private static final int ROOM_TO_LIE = Fixed.ratio(1, 10);

    private Leavings() {}

    /** Moves one row of a table to the feet of the nearest living pilot, unless it lies safely. */
    public static void bringWithinReach(Core core, int[] x, int[] y, int row) {
        int pilot = isSafe(core, x[row], y[row]) ? Pilots.NOBODY : core.pilots.nearestLiving(x[row], y[row]);
        if (pilot != Pilots.NOBODY) {
            x[row] = core.pilots.x[pilot];
            y[row] = core.pilots.y[pilot];
        }
    }

    static boolean isSafe(Core core, int x, int y) {
        return core.stage.land.hasRoom(x, y, ROOM_TO_LIE);
    }
}
