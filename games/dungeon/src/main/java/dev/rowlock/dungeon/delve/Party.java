package dev.rowlock.dungeon.delve;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.hub.Hub;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Whereabouts;
import dev.rowlock.dungeon.pilot.Whereabouts.Status;

/** Brings pilots into a place: on joining, with the party, or after it. */
final class Party {
    private final Core core;
    private final Hub hub;
    private final DelveEvents events;
    private final Pilots pilots;
    private final Whereabouts whereabouts;

    Party(Core core, Hub hub, DelveEvents events) {
        this.core = core;
        this.hub = hub;
        this.events = events;
        pilots = core.pilots;
        whereabouts = pilots.whereabouts;
        core.enrolment.onEnrol(this::standInHub);
    }

    /** Makes a pilot for a new seat, who waits if the party is below. */
    void join(int pilot) {
        whereabouts.set(pilot, core.stage.isHub() ? Status.WITH_PARTY : Status.WAITING);
        core.enrolment.enrol(pilot);
    }

    /** Brings every seat to the hub, and enrols a new pilot in place of each who died. */
    void comeHome() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.level[pilot] > 0) {
                comeHome(pilot);
            }
        }
    }

    void comeHome(int pilot) {
        whereabouts.set(pilot, Status.WITH_PARTY);
        if (pilots.hp[pilot] == 0) {
            core.enrolment.enrol(pilot);
        }
        standInHub(pilot);
    }

    /** Brings all who can travel to a point of a new floor. Those who are away wait, and those on the way out stay out. */
    void descendTo(int x, int y) {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            Status status = whereabouts.of(pilot);
            if (pilots.level[pilot] == 0 || status == Status.ESCAPED || status == Status.FALLEN) {
                continue;
            }
            if (!pilots.isPresent(pilot)) {
                whereabouts.set(pilot, Status.WAITING);
            } else if (whereabouts.leavingTicks[pilot] > 0) {
                whereabouts.set(pilot, Status.ESCAPED);
            } else {
                whereabouts.set(pilot, Status.WITH_PARTY);
                arrive(pilot, x + Pilots.arrivalX(pilot), y + Pilots.arrivalY(pilot));
            }
        }
    }

    /** Stands a pilot who is waiting beside the first who is still on the floor, if there is one. */
    void dropIn(int pilot) {
        for (int friend = 0; friend < Pilots.SEATS; friend++) {
            if (pilots.isAlive(friend)) {
                whereabouts.set(pilot, Status.WITH_PARTY);
                arrive(pilot, pilots.x[friend], pilots.y[friend]);
                int radius = pilots.spec.drawnRadius();
                core.stage.map.slide(pilots.x, pilots.y, pilot, Pilots.arrivalX(pilot), Pilots.arrivalY(pilot), radius);
                events.droppedIn.emit(pilot, pilots.x[pilot], pilots.y[pilot]);
                return;
            }
        }
    }

    private void standInHub(int pilot) {
        if (core.stage.isHub()) {
            arrive(pilot, hub.startX() + Pilots.arrivalX(pilot), hub.startY() + Pilots.arrivalY(pilot));
        }
    }

    private void arrive(int pilot, int x, int y) {
        pilots.place(pilot, x, y);
        pilots.bestDepth[pilot] = Math.max(pilots.bestDepth[pilot], core.stage.depth.get());
        core.grace.grant(pilot);
    }
}
