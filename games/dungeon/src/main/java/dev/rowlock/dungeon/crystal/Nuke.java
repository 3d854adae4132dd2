package dev.rowlock.dungeon.crystal;

import dev.rowlock.dungeon.combat.Projectiles;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.reward.Experience;
import dev.rowlock.sim.math.Fixed;
import java.util.ArrayList;
import java.util.List;

/** What a nuke does when a pilot picks it up. */
final class Nuke {
    private final Core core;
    private final Pilots pilots;
    private final Enemies enemies;
    private final List<Projectiles> threats = new ArrayList<>();

    Nuke(Core core) {
        this.core = core;
        pilots = core.pilots;
        enemies = core.enemies;
    }

    void alsoClear(Projectiles bullets) {
        threats.add(bullets);
    }

    /** Kills every enemy but a boss, and removes every bullet, within the range at which a pilot shares in kills. */
    void detonate(int pilot) {
        long reachSquared = Fixed.square(Experience.reach(pilots.spec));
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            if (enemies.isAlive(enemy)
                    && enemies.boss[enemy] == 0
                    && pilots.distanceSquared(pilot, enemies.x[enemy], enemies.y[enemy]) <= reachSquared) {
                core.damage.slay(enemy, pilot);
            }
        }
        for (int i = 0; i < threats.size(); i++) {
            Projectiles bullets = threats.get(i);
            for (int bullet = bullets.size() - 1; bullet >= 0; bullet--) {
                if (pilots.distanceSquared(pilot, bullets.x[bullet], bullets.y[bullet]) <= reachSquared) {
                    bullets.remove(bullet);
                }
            }
        }
    }
}
