package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.core.Stations;
import dev.rowlock.dungeon.world.World;

/** Takes a bot that is owed cards to the keeper. */
record Shopping(World world, int pilot) implements Errand {
    @Override
    public boolean lead(Route route) {
        Stations stations = world.core().stations;
        return world.stage().isHub()
                && world.arsenal().hands.picksOwed(pilot) > 0
                && route.toward(stations.x(Station.KEEPER), stations.y(Station.KEEPER), Stations.REACH * 3 / 4);
    }
}
