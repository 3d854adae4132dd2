package dev.rowlock.dungeon.survival;

import dev.rowlock.dungeon.combat.Grace;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.upgrade.Hands;
import dev.rowlock.sim.math.Fixed;

/** Brings pilots into the arena. */
public record Party(Pilots pilots, Hands hands, Arena arena, Grace grace) {
    /** Pilots start in a ring of this radius, which fits on a crossing at any drawn radius. */
    private static final int RING_RADIUS = Fixed.ONE;

    /** Makes a new level 1 pilot in a seat. */
    public void enrol(int pilot) {
        pilots.clearRow(pilot);
        pilots.level[pilot] = 1;
        hands.empty(pilot);
        arrive(pilot);
    }

    /** Enrols everyone again, also those who are away, so that nobody returns with an earlier run's gains. */
    void enrolAll() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.level[pilot] > 0) {
                enrol(pilot);
            }
        }
    }

    /** Stands every pilot who is down back up, with all that they had earned. */
    void raiseFallen() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isPresent(pilot) && !pilots.isAlive(pilot)) {
                arrive(pilot);
            }
        }
    }

    private void arrive(int pilot) {
        int placeInRing = Fixed.TURN * pilot / Pilots.SEATS;
        pilots.x[pilot] = arena.start() + Polar.x(placeInRing, RING_RADIUS);
        pilots.y[pilot] = arena.start() + Polar.y(placeInRing, RING_RADIUS);
        pilots.hp[pilot] = pilots.maxHp(pilot);
        pilots.dashTicks[pilot] = 0;
        grace.grant(pilot);
    }
}
