package dev.rowlock.dungeon.site;

import dev.rowlock.dungeon.floor.Floor;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;

/** Finds places on a new floor, in rooms that are neither the lair nor the entrance and out of the entrance's sight. */
public record Sites(Floor floor, RandomStream random) {
    /** With some odds, takes a spot for a body in one room. Otherwise it returns {@link Floor#NO_SPOT}. */
    public int claim(int room, int radius, int chance) {
        boolean isOpen = room != Rooms.LAIR && room != floor.entrance.get();
        return isOpen && random.chance(chance) ? floor.claimSpot(room, radius) : Floor.NO_SPOT;
    }

    /** Takes a spot for a body in a random room, or returns {@link Floor#NO_SPOT} if no room has one. */
    public int claimAnywhere(int radius) {
        int rooms = floor.rooms.size();
        int first = random.below(rooms);
        int spot = Floor.NO_SPOT;
        for (int i = 0; i < rooms && spot == Floor.NO_SPOT; i++) {
            spot = claim((first + i) % rooms, radius, Fixed.ONE);
        }
        return spot;
    }
}
