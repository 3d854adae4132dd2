package dev.rowlock.dungeon.look.pet;

import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.space.TileMap;

/** Where a pilot's follower is. It has no part in the rules, so each machine walks it along by itself. */
final class Heel {
    private static final int NEAR = Fixed.ratio(11, 10);
    private static final int LOST = Fixed.of(5);
    private static final int RADIUS = Fixed.ratio(1, 5);
    private static final float CATCH_UP_PER_SECOND = 6;

    // One row each, as a slide wants them.
    private final int[] x = new int[1];
    private final int[] y = new int[1];

    private int facing;
    private float haste;

    void follow(TileMap map, int pilotX, int pilotY, float seconds) {
        int distance = Fixed.length(pilotX - x[0], pilotY - y[0]);
        if (distance > LOST) {
            x[0] = pilotX;
            y[0] = pilotY;
            map.slide(x, y, 0, -NEAR, 0, RADIUS);
            return;
        }
        int lag = Math.max(distance - NEAR, 0);
        int step = (int) (lag * Math.min(CATCH_UP_PER_SECOND * seconds, 1));
        facing = Fixed.atan2(pilotY - y[0], pilotX - x[0]);
        haste = Math.min(Units.tiles(lag), 1);
        map.slide(x, y, 0, Polar.x(facing, step), Polar.y(facing, step), RADIUS);
    }

    int x() {
        return x[0];
    }

    int y() {
        return y[0];
    }

    int facing() {
        return facing;
    }

    /** From 0 at rest to 1 at a run. */
    float haste() {
        return haste;
    }
}
