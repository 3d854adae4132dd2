package dev.rowlock.dungeon.height;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.pilot.Pilots;

/** Takes enemies up ramps and down from ledges. They neither jump nor ride pads. */
record EnemyFalls(Core core, Gravity gravity) implements Runnable {
    @Override
    public void run() {
        if (core.stage.land.isFlat()) {
            return;
        }
        Enemies enemies = core.enemies;
        int turn = Enemies.firstThinker(core.rules.tick());
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            boolean stood = enemies.vz[enemy] == 0;
            // A sleeper seldom moves, so it is looked at only in its turn.
            boolean isDue = !stood || enemies.isAwake(enemy) || enemy % Enemies.THINK_EVERY_TICKS == turn;
            if (isDue && enemies.pilotOf(enemy) == Pilots.NOBODY) {
                gravity.settle(enemies.x[enemy], enemies.y[enemy], enemies.z, enemies.vz, enemy, stood);
            }
        }
    }
}
