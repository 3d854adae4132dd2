package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.crystal.Pickups;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** Takes a bot to the nearest crystal or nuke. */
record Gleaning(World world, int pilot) implements Errand {
    @Override
    public boolean lead(Route route) {
        Pickups pickups = world.arsenal().crystals.pickups;
        int nearest = Table.NO_ROW;
        long least = Fixed.square(world.pilots().spec.sightRange());
        for (int pickup = 0; pickup < pickups.size(); pickup++) {
            long distanceSquared = world.pilots().distanceSquared(pilot, pickups.x[pickup], pickups.y[pickup]);
            if (distanceSquared < least) {
                least = distanceSquared;
                nearest = pickup;
            }
        }
        return nearest != Table.NO_ROW && route.toward(pickups.x[nearest], pickups.y[nearest], 0);
    }
}
