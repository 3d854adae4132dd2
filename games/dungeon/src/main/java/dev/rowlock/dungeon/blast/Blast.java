package dev.rowlock.dungeon.blast;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import dev.rowlock.sim.math.Fixed;

/**
 * An explosion that hurts every foe that it reaches. Walls, ledges and platforms shelter them.
 *
 * @param damage before the pilot's damage stat
 */
public record Blast(
        @FixedPoint @Range(min = "0.5", max = "20") int radius,
        @Range(min = "1", max = "100000") int damage) {

    /** Sets it off on a pilot's behalf, at a point of the storey that they are on, or of the first one below. */
    public void detonate(Core core, int pilot, int x, int y) {
        detonate(core, pilot, x, y, core.stage.land.footing(x, y, core.pilots.z[pilot]));
    }

    /** Sets it off at a point and a height, on a pilot's behalf. */
    public void detonate(Core core, int pilot, int x, int y, int z) {
        Enemies enemies = core.enemies;
        int amount = Scale.amount(damage, core.pilots.stats.get(pilot, Stat.DAMAGE));
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            if (reaches(core, pilot, enemy, x, y, z, radius)) {
                int dealt = core.damage.toEnemy(enemy, amount, pilot);
                // Negative, to keep clear of the sources of weapons' hits.
                int source = (enemies.id[enemy] * Pilots.SEATS + pilot) | Integer.MIN_VALUE;
                core.events.hit.emit(source, enemies.x[enemy], enemies.y[enemy], pilot, enemies.id[enemy], dealt);
            }
        }
    }

    /** Whether a row is a pilot's foe, touches a disc, is within its radius in height, and is in sight of its centre. */
    public static boolean reaches(Core core, int pilot, int enemy, int x, int y, int z, int radius) {
        Enemies enemies = core.enemies;
        return enemies.isFoeOf(enemy, pilot)
                && enemies.distanceSquared(enemy, x, y) <= Fixed.square(radius + enemies.radius[enemy])
                && Math.abs(enemies.z[enemy] - z) <= radius
                && core.stage.land.sees(x, y, z, enemies.x[enemy], enemies.y[enemy], enemies.z[enemy]);
    }
}
