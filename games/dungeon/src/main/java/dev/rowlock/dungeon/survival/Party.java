package dev.rowlock.dungeon.survival;

import dev.rowlock.dungeon.combat.Grace;
import dev.rowlock.dungeon.core.Enrolment;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.upgrade.Hands;
import java.util.Arrays;

/** Brings pilots into the arena. */
record Party(Pilots pilots, Enrolment enrolment, Arena arena, Grace grace) {
    /** Makes a new level 1 pilot in a seat. */
    void enrol(int pilot) {
        enrolment.enrol(pilot);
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

    /** Has the end of a hold for cards give grace however lately a pause did, since nobody can call one at will. */
    void expectHold(Hands hands) {
        if (hands.isAnyoneChoosing()) {
            Arrays.fill(pilots.resumeCooldownTicks, 0);
        }
    }

    private void arrive(int pilot) {
        pilots.place(pilot, arena.start() + Pilots.arrivalX(pilot), arena.start() + Pilots.arrivalY(pilot));
        pilots.hp[pilot] = pilots.maxHp(pilot);
        grace.grant(pilot);
    }
}
