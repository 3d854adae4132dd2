package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;

/** Keeps a bot with the party on a floor, and takes the party through every room and then to the boss. */
record Exploration(World world, Delve delve, int pilot) implements Errand {
    private static final int LEASH = Fixed.of(9);
    private static final int REACH = Fixed.of(2);

    @Override
    public boolean lead(Route route) {
        if (world.stage().isHub() || delve.journey.isBossDead()) {
            return false;
        }
        Pilots pilots = world.pilots();
        int leader = leader();
        if (pilots.distanceSquared(pilot, pilots.x[leader], pilots.y[leader]) > Fixed.square(LEASH)) {
            return route.toward(pilots.x[leader], pilots.y[leader], REACH);
        }
        Rooms rooms = delve.floor.rooms;
        int room = nextRoom(rooms);
        return room == Rooms.LAIR ? seekBoss(route) : route.toward(rooms.centreX(room), rooms.centreY(room), REACH);
    }

    /** The first pilot who is alive and not standing still, since nobody should wait for ever on an empty chair. */
    private int leader() {
        for (int other = 0; other < pilot; other++) {
            boolean moves = world.controls().moveX.get(other) != 0
                    || world.controls().moveY.get(other) != 0;
            if (moves && world.pilots().isAlive(other)) {
                return other;
            }
        }
        return pilot;
    }

    /** The unvisited room farthest from the lair. That does not depend on where a bot stands, so all choose alike. */
    private static int nextRoom(Rooms rooms) {
        int next = Rooms.LAIR;
        for (int room = 0; room < rooms.size(); room++) {
            if (rooms.visited[room] == 0 && rooms.steps[room] > rooms.steps[next]) {
                next = room;
            }
        }
        return next;
    }

    private boolean seekBoss(Route route) {
        Enemies enemies = world.enemies();
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            if (enemies.boss[enemy] != 0) {
                return route.toward(enemies.x[enemy], enemies.y[enemy], REACH);
            }
        }
        return false;
    }
}
