package dev.rowlock.dungeon.floor;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import dev.rowlock.sim.math.Fixed;

/**
 * The size of floors, in whole tiles.
 *
 * @param rooms on the first floor, beside the lair
 * @param roomsPerDepth what each floor after it adds, until the map is full
 * @param loopChance the odds of a further tunnel between two neighbours, where it makes no short cut to the lair
 */
public record FloorSpec(
        @Range(min = "5", max = "21") int rooms,
        @FixedPoint @Range(min = "0", max = "16") int roomsPerDepth,
        @Range(min = "10", max = "19") int minRoomSide,
        @Range(min = "10", max = "19") int maxRoomSide,
        @Range(min = "2", max = "4") int minTunnelWidth,
        @Range(min = "2", max = "4") int maxTunnelWidth,
        @FixedPoint @Range(min = "0", max = "1") int loopChance) {
    /** Requires ranges that are not empty. */
    public FloorSpec {
        if (minRoomSide > maxRoomSide || minTunnelWidth > maxTunnelWidth) {
            throw new IllegalArgumentException("each min must be no more than its max");
        }
    }

    int roomsAt(int depth) {
        return Math.min(rooms + Fixed.floor(roomsPerDepth * (depth - 1)), Layout.MAX_ROOMS);
    }
}
