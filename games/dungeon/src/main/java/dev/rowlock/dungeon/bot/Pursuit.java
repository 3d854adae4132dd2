package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** Goes after the last target once a wall is in the way, so that a bot does not dither at the edge of a corner. */
final class Pursuit implements Errand {
    private static final int MEMORY_TICKS = 4 * Ticks.PER_SECOND;

    private final World world;
    private final Timer memory;
    private int quarryId;

    Pursuit(World world) {
        this.world = world;
        memory = new Timer(world, MEMORY_TICKS + 1);
    }

    void notice(int enemy) {
        quarryId = world.enemies().id[enemy];
        memory.start();
    }

    @Override
    public boolean lead(Route route) {
        if (!memory.isRunning()) {
            return false;
        }
        Enemies enemies = world.enemies();
        int quarry = enemies.rowOf(quarryId);
        return quarry != Table.NO_ROW
                && route.toward(enemies.x[quarry], enemies.y[quarry], enemies.z[quarry], Fixed.ONE);
    }
}
