package dev.rowlock.dungeon.reward;

import dev.rowlock.dungeon.combat.Kills;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;

/** Heals the pilot who made each kill by their leech stat. A raised corpse gives nothing. */
public record Leech(Kills kills, Enemies enemies, Pilots pilots) implements Runnable {
    @Override
    public void run() {
        for (int kill = 0; kill < kills.size(); kill++) {
            int pilot = kills.pilot[kill];
            if (!enemies.isRaised(kills.enemy[kill])) {
                pilots.heal(pilot, pilots.stats.count(pilot, Stat.LEECH));
            }
        }
    }
}
