package dev.rowlock.dungeon.reward;

import dev.rowlock.dungeon.combat.Kills;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;

/** Gives a kill's full experience to every living pilot near it, and the levels that follow. */
public record Experience(Kills kills, Enemies enemies, Pilots pilots, GameEvents events) implements Runnable {
    private static final int REACH_IN_SIGHT_RANGES = Fixed.ratio(11, 10);

    @Override
    public void run() {
        if (kills.size() == 0) {
            return;
        }
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isAlive(pilot)) {
                long total = pilots.experience[pilot] + earnedBy(pilot);
                pilots.experience[pilot] = (int) Math.min(total, Integer.MAX_VALUE);
                levelUp(pilot, pilots.spec.levelAt(pilots.experience[pilot]));
            }
        }
    }

    private long earnedBy(int pilot) {
        long reachSquared = Fixed.square(Fixed.mul(pilots.spec.sightRange(), REACH_IN_SIGHT_RANGES));
        long earned = 0;
        for (int kill = 0; kill < kills.size(); kill++) {
            int enemy = kills.enemy[kill];
            if (pilots.distanceSquared(pilot, enemies.x[enemy], enemies.y[enemy]) <= reachSquared) {
                earned += enemies.spec(enemy).experience();
            }
        }
        return earned;
    }

    private void levelUp(int pilot, int level) {
        if (level > pilots.level[pilot]) {
            int formerMaxHp = pilots.maxHp(pilot);
            pilots.level[pilot] = level;
            pilots.heal(pilot, pilots.maxHp(pilot) - formerMaxHp);
            events.levelUp.emit(pilot, level);
        }
    }
}
