package dev.rowlock.dungeon.floor;

/** Masoned rooms, some with their corners cut, and with pillars that mirror each other. */
public final class Chambers implements FloorStyle {
    /** What content calls the style. */
    public static final String ID = "rooms";

    private static final int MAX_CORNER_CUT = 3;
    private static final int MIN_INSET = 3;
    private static final int MAX_INSET = 5;

    /** Holds nothing. */
    public Chambers() {}

    @Override
    public String id() {
        return ID;
    }

    @Override
    public int meander() {
        return 0;
    }

    @Override
    public void dig(Quarry quarry, Rooms rooms, int room) {
        int cut = quarry.random.between(0, MAX_CORNER_CUT);
        // One stair cuts a square notch, and several cut a bevel.
        int stair = quarry.random.below(2) == 0 ? 1 : Math.max(cut, 1);
        for (int insetX = 0; insetX <= cut; insetX += stair) {
            int insetY = cut - insetX;
            quarry.dig(
                    rooms.left[room] + insetX,
                    rooms.top[room] + insetY,
                    rooms.width[room] - 2 * insetX,
                    rooms.height[room] - 2 * insetY);
        }
    }

    @Override
    public void furnish(Quarry quarry, Rooms rooms, int room) {
        int width = quarry.random.between(1, 2);
        int height = quarry.random.between(1, 2);
        boolean hasFour = quarry.random.below(4) > 0;
        int inset = quarry.random.between(MIN_INSET, MIN_INSET + 1);
        while (inset <= MAX_INSET && !raisePillars(quarry, rooms, room, inset, width, height, hasFour)) {
            inset++;
        }
    }

    /** Raises two pillars on a diagonal, or four, unless a cut corner or the middle leaves no room for the first. */
    private static boolean raisePillars(
            Quarry quarry, Rooms rooms, int room, int inset, int width, int height, boolean hasFour) {
        int west = rooms.left[room] + inset;
        int east = rooms.left[room] + rooms.width[room] - inset - width;
        int north = rooms.top[room] + inset;
        int south = rooms.top[room] + rooms.height[room] - inset - height;
        if (!quarry.raisePillar(rooms, room, west, north, width, height)) {
            return false;
        }
        quarry.raisePillar(rooms, room, east, south, width, height);
        if (hasFour) {
            quarry.raisePillar(rooms, room, east, north, width, height);
            quarry.raisePillar(rooms, room, west, south, width, height);
        }
        return true;
    }
}
