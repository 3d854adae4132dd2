package dev.rowlock.dungeon.ambush;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;

/** Tells whether any pilot is looking at a point. Height hides nothing from a player, so only walls count. */
record Watch(Core core, int viewDegrees) {
    boolean covers(int x, int y) {
        Pilots pilots = core.pilots;
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isAlive(pilot)
                    && pilots.distanceSquared(pilot, x, y) <= Fixed.square(pilots.spec.sightRange())
                    && faces(pilot, Fixed.atan2(y - pilots.y[pilot], x - pilots.x[pilot]))
                    && core.stage.map.lineOfSight(pilots.x[pilot], pilots.y[pilot], x, y)) {
                return true;
            }
        }
        return false;
    }

    private boolean faces(int pilot, int bearing) {
        int halfView = Fixed.angleOfDegrees(Fixed.of(viewDegrees)) / 2;
        return Math.abs(Fixed.angleDifference(core.pilots.aim[pilot], bearing)) <= halfView;
    }
}
