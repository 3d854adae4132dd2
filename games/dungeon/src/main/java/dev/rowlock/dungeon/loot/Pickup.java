package dev.rowlock.dungeon.loot;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.TileMap;
import java.util.ArrayList;
import java.util.List;

/** Gives each item on the floor to the nearest pilot in reach who may have it and has somewhere to put it. */
final class Pickup implements Runnable {
    private final Pilots pilots;
    private final TileMap map;
    private final Land land;
    private final Ground ground;
    private final LootEvents events;
    private final long reachSquared;
    private final List<Receiver> receivers = new ArrayList<>();

    Pickup(Core core, Ground ground, LootEvents events, int reach) {
        this.ground = ground;
        this.events = events;
        pilots = core.pilots;
        map = core.stage.map;
        land = core.stage.land;
        reachSquared = Fixed.square(reach);
    }

    void offerFirstTo(Receiver receiver) {
        receivers.add(0, receiver);
    }

    @Override
    public void run() {
        int living = pilots.living();
        for (int row = 0; row < ground.capacity(); row++) {
            if (ground.holds(row)) {
                offer(row, living);
            }
        }
    }

    private void offer(int row, int living) {
        if (ground.leaver[row] != Pilots.NOBODY && distanceSquared(ground.leaver[row], row) > reachSquared) {
            ground.leaver[row] = Pilots.NOBODY;
        }
        int untried = living;
        int pilot = nearestInReach(row, untried);
        while (pilot != Pilots.NOBODY && !give(row, pilot)) {
            untried &= ~(1 << pilot);
            pilot = nearestInReach(row, untried);
        }
    }

    private int nearestInReach(int row, int seats) {
        int nearest = pilots.nearestOf(seats, ground.x[row], ground.y[row]);
        return nearest != Pilots.NOBODY && distanceSquared(nearest, row) <= reachSquared ? nearest : Pilots.NOBODY;
    }

    private boolean give(int row, int pilot) {
        int x = ground.x[row];
        int y = ground.y[row];
        if (!ground.isOpenTo(row, pilot)
                || !land.meetsGround(pilots.z[pilot], x, y)
                || !map.lineOfSight(pilots.x[pilot], pilots.y[pilot], x, y)) {
            return false;
        }
        int serial = ground.serial[row];
        int kind = ground.kind[row];
        for (int i = 0; i < receivers.size(); i++) {
            if (receivers.get(i).receive(pilot, ground, row)) {
                events.taken.emit(serial, x, y, kind, pilot);
                return true;
            }
        }
        return false;
    }

    private long distanceSquared(int pilot, int row) {
        return pilots.distanceSquared(pilot, ground.x[row], ground.y[row]);
    }
}
