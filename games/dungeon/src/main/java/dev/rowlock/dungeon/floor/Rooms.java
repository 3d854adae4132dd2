package dev.rowlock.dungeon.floor;

import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.State;

/** The rooms of the floor, which keep their rows until the party leaves it. There are none in the hub. */
public final class Rooms extends DenseTable {
    /** The row of the boss's arena. */
    public static final int LAIR = 0;

    /** The box, in whole tiles, that holds the room's floor. */
    public final int[] left = integer("left"),
            top = integer("top"),
            width = integer("width"),
            height = integer("height");

    /** The next room on a shortest way to the lair, and how many tunnels that way has. */
    public final int[] towardLair = integer("towardLair"), steps = integer("steps");

    /** 1 once a pilot has been inside, else 0. */
    public final int[] visited = integer("visited");

    Rooms(State state) {
        super(state, "rooms", 1 + Layout.MAX_ROOMS);
    }

    /** The x of the middle. Outside the lair, a body two tiles wide always fits there. */
    public int centreX(int room) {
        return Fixed.of(middleColumn(room));
    }

    /** The y of the middle. */
    public int centreY(int room) {
        return Fixed.of(middleRow(room));
    }

    /** The room whose box holds a point, or {@link #NO_ROW}. */
    public int at(int x, int y) {
        for (int room = 0; room < size(); room++) {
            if (holds(room, Fixed.floor(x), Fixed.floor(y))) {
                return room;
            }
        }
        return NO_ROW;
    }

    /** Whether a tile is in a room's box. */
    public boolean holds(int room, int tileX, int tileY) {
        return tileX >= left[room]
                && tileY >= top[room]
                && tileX < left[room] + width[room]
                && tileY < top[room] + height[room];
    }

    int middleColumn(int room) {
        return left[room] + width[room] / 2;
    }

    int middleRow(int room) {
        return top[room] + height[room] / 2;
    }

    int add(int atLeft, int atTop, int tilesWide, int tilesHigh) {
        int room = add();
        left[room] = atLeft;
        top[room] = atTop;
        width[room] = tilesWide;
        height[room] = tilesHigh;
        return room;
    }
}
