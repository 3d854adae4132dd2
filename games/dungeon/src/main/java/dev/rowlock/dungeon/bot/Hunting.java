package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** Takes a bot to the nearest rival, or to the nearest ghost while it is alone. */
record Hunting(World world, int pilot) implements Errand {
    /** Near enough for any weapon. */
    private static final int REACH = Fixed.of(2);

    @Override
    public boolean lead(Route route) {
        Enemies enemies = world.enemies();
        int nearest = Table.NO_ROW;
        long least = Long.MAX_VALUE;
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            long distanceSquared = world.pilots().distanceSquared(pilot, enemies.x[enemy], enemies.y[enemy]);
            if (enemies.isFoeOf(enemy, pilot) && distanceSquared < least) {
                least = distanceSquared;
                nearest = enemy;
            }
        }
        return nearest != Table.NO_ROW
                && route.toward(enemies.x[nearest], enemies.y[nearest], enemies.z[nearest], REACH);
    }
}
