package dev.rowlock.dungeon.site;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;

/** Tells who is close enough to something on the floor to use it. */
public final class Touch {
    private Touch() {}

    /** Whether a pilot is alive, within so many tiles of a point, level with it and not behind a wall. */
    public static boolean reaches(Core core, int pilot, int x, int y, int reach) {
        Pilots pilots = core.pilots;
        return pilots.distanceSquared(pilot, x, y) <= Fixed.square(reach)
                && pilots.isAlive(pilot)
                && core.stage.land.meetsGround(pilots.z[pilot], x, y)
                && core.stage.map.lineOfSight(pilots.x[pilot], pilots.y[pilot], x, y);
    }

    /** Whether any pilot {@link #reaches} a point. */
    public static boolean anyoneReaches(Core core, int x, int y, int reach) {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (reaches(core, pilot, x, y, reach)) {
                return true;
            }
        }
        return false;
    }
}
