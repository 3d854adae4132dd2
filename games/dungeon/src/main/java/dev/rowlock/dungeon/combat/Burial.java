package dev.rowlock.dungeon.combat;

import dev.rowlock.dungeon.enemy.Enemies;

/** Removes the enemies that were killed in this tick, once every other system has seen them. */
public record Burial(Kills kills, Enemies enemies) implements Runnable {
    @Override
    public void run() {
        if (kills.size() == 0) {
            return;
        }
        for (int enemy = enemies.size() - 1; enemy >= 0; enemy--) {
            if (!enemies.isAlive(enemy)) {
                enemies.remove(enemy);
            }
        }
        kills.clear();
    }
}
