package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** Chooses an enemy and leads it. */
final class Gunner {
    private final World world;
    private final Pilots pilots;
    private final Enemies enemies;
    private final int pilot;
    private final Foresight foresight;

    Gunner(World world, int pilot, Foresight foresight) {
        this.foresight = foresight;
        this.world = world;
        this.pilot = pilot;
        pilots = world.pilots();
        enemies = world.enemies();
    }

    /** The nearest enemy in sight and in range, a boss counting as half as far, or {@link Table#NO_ROW}. */
    int chooseTarget() {
        long rangeSquared = Fixed.square(world.weapon().range());
        int target = Table.NO_ROW;
        long least = Long.MAX_VALUE;
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            long distanceSquared = pilots.distanceSquared(pilot, enemies.x[enemy], enemies.y[enemy]);
            long rank = enemies.boss[enemy] == 0 ? distanceSquared : distanceSquared / 4;
            if (distanceSquared < rangeSquared && rank < least && isInSight(enemy)) {
                least = rank;
                target = enemy;
            }
        }
        return target;
    }

    void engage(int target, Intent intent) {
        intent.set(world.controls().fire, target != Table.NO_ROW);
        if (target != Table.NO_ROW) {
            int toX = enemies.x[target] - foresight.x();
            int toY = enemies.y[target] - foresight.y();
            int flightTicks = Fixed.length(toX, toY) / world.weapon().stride(pilots.stats, pilot);
            int leadTicks = foresight.delayTicks() + Math.min(flightTicks, Ticks.PER_SECOND);
            int aim = Fixed.atan2(toY + enemies.vy[target] * leadTicks, toX + enemies.vx[target] * leadTicks);
            intent.set(world.controls().aim, aim);
        }
    }

    private boolean isInSight(int enemy) {
        return world.map().lineOfSight(pilots.x[pilot], pilots.y[pilot], enemies.x[enemy], enemies.y[enemy]);
    }
}
