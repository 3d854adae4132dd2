package dev.rowlock.dungeon.survival;

import dev.rowlock.dungeon.combat.Kills;
import dev.rowlock.dungeon.enemy.Enemies;

/** Counts each boss that is killed, and raises the pilots who fell, as long as one of the party still stands. */
record BossVictory(Kills kills, Enemies enemies, Run progress, Party party) implements Runnable {
    @Override
    public void run() {
        for (int kill = 0; kill < kills.size(); kill++) {
            if (enemies.boss[kills.enemy[kill]] != 0) {
                celebrate();
            }
        }
    }

    private void celebrate() {
        progress.bossesSlain.add(1);
        if (party.pilots().livingCount() > 0) {
            party.raiseFallen();
        }
    }
}
