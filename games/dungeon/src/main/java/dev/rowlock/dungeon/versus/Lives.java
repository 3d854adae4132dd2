package dev.rowlock.dungeon.versus;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.state.FixedTable;
import java.util.Arrays;

/** Brings each pilot into the arena, scores their death, and brings them back. */
public final class Lives extends FixedTable {
    /** For a pilot who is down, the wait for their next life; otherwise 0. */
    public final int[] respawnTicks = integer("respawnTicks");

    /** Who last hurt the pilot in this life; once they are down, who earned it. It may be {@link Pilots#NOBODY}. */
    public final int[] attacker = integer("attacker");

    private final int[] creditTicks = integer("creditTicks");
    private final int[] isNew = integer("isNew");

    private final Core core;
    private final Pilots pilots;
    private final VersusSpec spec;
    private final Round round;
    private final Scores scores;
    private final Grounds grounds;
    private final VersusEvents events;

    Lives(Core core, VersusSpec spec, Round round, Scores scores, Grounds grounds, VersusEvents events) {
        super(core.rules.state(), "lives", Pilots.SEATS);
        this.core = core;
        pilots = core.pilots;
        this.spec = spec;
        this.round = round;
        this.scores = scores;
        this.grounds = grounds;
        this.events = events;
    }

    /** Gives a seat a new pilot, in grace and as far from harm as the map allows. */
    void spawn(int pilot) {
        Point point = grounds.safestSpawn(pilot, pilot + round.number.get() + scores.matchDeaths[pilot]);
        core.enrolment.enrol(pilot);
        pilots.place(pilot, point.x(), point.y(), point.z());
        core.grace.grant(pilot);
        clearRow(pilot);
        attacker[pilot] = Pilots.NOBODY;
        isNew[pilot] = 1;
    }

    /** Also those who are away, so that nobody returns with what they had in an earlier round. */
    void spawnAll() {
        // Those who have yet to be placed must not scare the others off.
        Arrays.fill(pilots.hp, 0);
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.level[pilot] > 0) {
                spawn(pilot);
            }
        }
    }

    void blame(int victim, int pilot) {
        attacker[victim] = pilot;
        creditTicks[victim] = Math.max(Ticks.of(spec.creditSeconds()), 1);
    }

    /** Grace is for looking around, so it ends when a pilot opens fire or hurts a rival. */
    void forfeitGrace(int pilot) {
        pilots.graceTicks[pilot] = 0;
    }

    void respawn() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isPresent(pilot) && respawnTicks[pilot] > 0 && --respawnTicks[pilot] == 0) {
                spawn(pilot);
            }
            if (isNew[pilot] != 0 && pilots.isPresent(pilot)) {
                isNew[pilot] = 0;
                events.spawned.emit(pilot, pilots.x[pilot], pilots.y[pilot], pilots.z[pilot]);
            }
        }
    }

    void countDeaths() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isAlive(pilot)) {
                passTime(pilot);
            } else if (pilots.isPresent(pilot) && respawnTicks[pilot] == 0) {
                die(pilot);
            }
        }
    }

    private void passTime(int pilot) {
        creditTicks[pilot] = Ticks.countDown(creditTicks[pilot]);
        if (creditTicks[pilot] == 0) {
            attacker[pilot] = Pilots.NOBODY;
        }
        if (core.controls.fire.isHeld(pilot)) {
            forfeitGrace(pilot);
        }
    }

    private void die(int pilot) {
        respawnTicks[pilot] = Ticks.of(spec.respawnSeconds());
        if (round.isFight()) {
            int killer = attacker[pilot];
            scores.count(pilot, killer);
            events.frag.emit(pilot, killer, killer == Pilots.NOBODY ? 0 : scores.streak[killer]);
        }
    }
}
