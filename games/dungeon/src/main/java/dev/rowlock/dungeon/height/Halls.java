package dev.rowlock.dungeon.height;

import dev.rowlock.dungeon.floor.FloorStyle;
import dev.rowlock.dungeon.land.Land;

/** A style whose rooms are each a {@link Site}, joined by straight tunnels that come in where its plans expect them. */
abstract class Halls implements FloorStyle {
    final Site site;

    private final String id;

    Halls(String id, Land land) {
        this.id = id;
        site = new Site(land);
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final int meander() {
        return 0;
    }

    @Override
    public final int roomSide(int rolled) {
        return Site.SIDE;
    }
}
