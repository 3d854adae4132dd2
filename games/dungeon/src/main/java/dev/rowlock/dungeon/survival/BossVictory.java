package dev.rowlock.dungeon.survival;

import dev.rowlock.dungeon.combat.Kills;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;

/** Counts each boss that is killed, and raises the pilots who fell, as long as one of the party still stands. */
public record BossVictory(Kills kills, Enemies enemies, Run progress, Party party, GameEvents events)
        implements Runnable {
    @Override
    public void run() {
        for (int kill = 0; kill < kills.size(); kill++) {
            if (enemies.boss[kills.enemy[kill]] != 0) {
                celebrate(kills.enemy[kill]);
            }
        }
    }

    private void celebrate(int boss) {
        progress.bossesSlain.add(1);
        events.bossSlain.emit(enemies.id[boss], enemies.x[boss], enemies.y[boss], enemies.kind[boss]);
        if (party.pilots().livingCount() > 0) {
            party.raiseFallen();
        }
    }
}
