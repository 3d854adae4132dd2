package dev.rowlock.dungeon.floor;

import java.util.List;

/** A side of a rectangle, and the step that leads out through it. */
enum Side {
    NORTH(0, -1),
    EAST(1, 0),
    SOUTH(0, 1),
    WEST(-1, 0);

    static final List<Side> ALL = List.of(values());

    final int dx;
    final int dy;

    Side(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** A side by any number, clockwise from north. */
    static Side turned(int quarters) {
        return ALL.get(quarters % ALL.size());
    }
}
