package dev.rowlock.dungeon.floor;

/** Gives rooms and tunnels their shape. The generator decides where they lie, so every style's floors are connected. */
public interface FloorStyle {
    /** The name by which content asks for it. */
    String id();

    /** How many tiles a tunnel may stray to either side of its line, from 0 to 2. */
    int meander();

    /** The length of a side of a room's box, at most 19, given the one that the content's range came to. */
    default int roomSide(int rolled) {
        return rolled;
    }

    /** Digs a room inside its box. A body two tiles wide must be able to reach all of it from the middle. */
    void dig(Quarry quarry, Rooms rooms, int room);

    /** Adds what stands in a room, once every tunnel is dug. It must block no way, and leave the middle free. */
    void furnish(Quarry quarry, Rooms rooms, int room);
}
