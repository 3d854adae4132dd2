package dev.rowlock.dungeon.people;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.core.Stations;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.floor.Blueprint;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.people.People.Activity;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.Table;
import java.util.List;

/** Has people idle, turn and step about their own corners of the hub, and stand and face whoever listens to them. */
final class Wandering implements Runnable {
    private static final int WAYS = 4;
    private static final List<Station> STATIONS = List.of(Station.values());
    /** What a person keeps between themselves and another or the dummy. */
    private static final long ELBOW_ROOM_SQUARED = Fixed.square(Fixed.ONE);

    private final Core core;
    private final Delve delve;
    private final People people;
    private final Talks talks;
    private final PeopleSpec spec;
    private final RandomStream random;

    Wandering(Core core, Delve delve, People people, Talks talks) {
        this.core = core;
        this.delve = delve;
        this.people = people;
        this.talks = talks;
        spec = people.spec;
        random = core.rules.state().random("wandering");
        for (int person = 0; person < people.cast.size(); person++) {
            requireFloor(person);
        }
    }

    /** Stands everyone on their own tile, facing the camera. */
    void goHome() {
        for (int person = 0; core.stage.isHub() && person < people.cast.size(); person++) {
            people.column[person] = homeColumn(person);
            people.row[person] = homeRow(person);
            people.x[person] = TileMap.centreOf(people.column[person]);
            people.y[person] = TileMap.centreOf(people.row[person]);
            people.heading[person] = Fixed.QUARTER_TURN;
            people.facing[person] = Fixed.QUARTER_TURN;
            idle(person);
        }
    }

    @Override
    public void run() {
        for (int person = 0; core.stage.isHub() && person < people.cast.size(); person++) {
            if (people.activity(person) == Activity.IDLING) {
                decide(person);
            } else {
                move(person);
            }
        }
    }

    private void decide(int person) {
        int listener = talks.listenerOf(person);
        if (listener != Pilots.NOBODY) {
            int dx = core.pilots.x[listener] - people.x[person];
            int dy = core.pilots.y[listener] - people.y[person];
            turn(person, (Fixed.atan2(dy, dx) + Fixed.QUARTER_TURN / 2) & (Fixed.TURN - Fixed.QUARTER_TURN));
        } else if (--people.ticksLeft[person] <= 0 && !turn(person, random.below(WAYS) * Fixed.QUARTER_TURN)) {
            stepOrIdle(person);
        }
    }

    private boolean turn(int person, int heading) {
        if (heading == people.heading[person]) {
            return false;
        }
        people.heading[person] = heading;
        people.begin(person, Activity.TURNING, Ticks.of(spec.turnSeconds()));
        return true;
    }

    /** Covers an equal share of what is left of a turn or a step. */
    private void move(int person) {
        int ticks = people.ticksLeft[person]--;
        int swing = Fixed.angleDifference(people.facing[person], people.heading[person]);
        people.facing[person] = Fixed.wrapAngle(people.facing[person] + swing / ticks);
        people.x[person] += (TileMap.centreOf(people.column[person]) - people.x[person]) / ticks;
        people.y[person] += (TileMap.centreOf(people.row[person]) - people.y[person]) / ticks;
        if (ticks == 1 && people.activity(person) == Activity.TURNING) {
            stepOrIdle(person);
        } else if (ticks == 1) {
            idle(person);
        }
    }

    private void stepOrIdle(int person) {
        int column = people.column[person] + Fixed.round(Fixed.cos(people.heading[person]));
        int row = people.row[person] + Fixed.round(Fixed.sin(people.heading[person]));
        int strayed = Math.max(Math.abs(column - homeColumn(person)), Math.abs(row - homeRow(person)));
        if (strayed > people.cast.get(person).roamTiles() || hasCompany(person) || !isFree(column, row)) {
            idle(person);
            return;
        }
        people.column[person] = column;
        people.row[person] = row;
        people.begin(person, Activity.STEPPING, Ticks.of(spec.stepSeconds()));
    }

    private void idle(int person) {
        people.begin(
                person,
                Activity.IDLING,
                random.between(Ticks.of(spec.minIdleSeconds()), Ticks.of(spec.maxIdleSeconds())));
    }

    /** Nobody walks off from a pilot who has come to talk, and so nobody steps onto one. */
    private boolean hasCompany(int person) {
        int pilot = core.pilots.nearestLiving(people.x[person], people.y[person]);
        return talks.listenerOf(person) != Pilots.NOBODY
                || (pilot != Pilots.NOBODY && people.isNear(person, pilot, spec.reach()));
    }

    private boolean isFree(int column, int row) {
        int x = TileMap.centreOf(column);
        int y = TileMap.centreOf(row);
        return !core.stage.map.walls().get(column, row) && !isTaken(x, y) && !isInTheWay(x, y);
    }

    private boolean isTaken(int x, int y) {
        for (int other = 0; other < people.cast.size(); other++) {
            boolean isBound = people.column[other] == Fixed.floor(x) && people.row[other] == Fixed.floor(y);
            if (isBound || Fixed.lengthSquared(x - people.x[other], y - people.y[other]) < ELBOW_ROOM_SQUARED) {
                return true;
            }
        }
        int dummy = delve.hub.dummy.enemy();
        return dummy != Table.NO_ROW && core.enemies.distanceSquared(dummy, x, y) < ELBOW_ROOM_SQUARED;
    }

    /** Whether a pilot who came to talk there could also be in a portal, or at something else that takes the same key. */
    private boolean isInTheWay(int x, int y) {
        long clearance = Fixed.square(Stations.REACH + spec.reach());
        for (int i = 0; i < STATIONS.size(); i++) {
            Station station = STATIONS.get(i);
            if (Fixed.lengthSquared(x - core.stations.x(station), y - core.stations.y(station)) <= clearance) {
                return true;
            }
        }
        for (int portal = 0; portal < delve.portals.size(); portal++) {
            if (Fixed.lengthSquared(x - delve.portals.x[portal], y - delve.portals.y[portal]) <= clearance) {
                return true;
            }
        }
        return Fixed.lengthSquared(x - delve.hub.waystoneX(), y - delve.hub.waystoneY()) <= clearance;
    }

    private int homeColumn(int person) {
        return delve.hub.left + people.cast.get(person).column();
    }

    private int homeRow(int person) {
        return delve.hub.top + people.cast.get(person).row();
    }

    private void requireFloor(int person) {
        PeopleSpec.Person who = people.cast.get(person);
        char tile = delve.hub.plan.at(who.column(), who.row());
        if (tile != Blueprint.FLOOR && tile != Blueprint.INLAY) {
            throw new ContentException(
                    PeopleSpec.FILE,
                    "people." + people.cast.ids().get(person),
                    "its column and row must be a bare floor tile of the hub's plan");
        }
    }
}
