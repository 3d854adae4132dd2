package dev.rowlock.dungeon.combat;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.pilot.Pilots;

/** The one way that anything loses health, so that every cause of a death has the same consequences. */
public record Damage(Pilots pilots, Enemies enemies, Kills kills, GameEvents events) {
    /** Hurts a living enemy, and credits the pilot if that kills it. */
    public void toEnemy(int enemy, int amount, int pilot) {
        enemies.hp[enemy] = Math.max(enemies.hp[enemy] - amount, 0);
        if (!enemies.isAlive(enemy)) {
            int kill = kills.add();
            kills.enemy[kill] = enemy;
            kills.pilot[kill] = pilot;
            pilots.kills[pilot]++;
            events.kill.emit(enemies.id[enemy], enemies.x[enemy], enemies.y[enemy], pilot, enemies.kind[enemy]);
        }
    }

    /** Whether a pilot can be hurt: alive, and out of grace. */
    public boolean reaches(int pilot) {
        return pilots.graceTicks[pilot] == 0 && pilots.isAlive(pilot);
    }

    /** Hurts a pilot that damage {@link #reaches}. */
    public void toPilot(int pilot, int amount) {
        pilots.hp[pilot] = Math.max(pilots.hp[pilot] - amount, 0);
        if (pilots.hp[pilot] == 0) {
            events.down.emit(pilot, pilots.x[pilot], pilots.y[pilot]);
        }
    }
}
