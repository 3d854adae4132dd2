package dev.rowlock.dungeon.reward;

import dev.rowlock.dungeon.combat.Kills;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.pilot.PilotSpec;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;

/** Gives a kill's full experience to every living pilot near it, and the levels that follow from any experience. A raised corpse gives none. */
public record Experience(Kills kills, Enemies enemies, Pilots pilots, GameEvents events, LevelListener listener)
        implements Runnable {
    private static final int REACH_IN_SIGHT_RANGES = Fixed.ratio(11, 10);

    /** How near a kill a pilot must be to share in it, in tiles. */
    public static int reach(PilotSpec spec) {
        return Fixed.mul(spec.sightRange(), REACH_IN_SIGHT_RANGES);
    }

    @Override
    public void run() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isAlive(pilot)) {
                long total = pilots.experience[pilot] + earnedBy(pilot);
                pilots.experience[pilot] = (int) Math.min(total, Integer.MAX_VALUE);
                levelUp(pilot, pilots.spec.levelAt(pilots.experience[pilot]));
            }
        }
    }

    private long earnedBy(int pilot) {
        long reachSquared = Fixed.square(reach(pilots.spec));
        long earned = 0;
        for (int kill = 0; kill < kills.size(); kill++) {
            int enemy = kills.enemy[kill];
            if (!enemies.isRaised(enemy)
                    && pilots.distanceSquared(pilot, enemies.x[enemy], enemies.y[enemy]) <= reachSquared) {
                earned += enemies.spec(enemy).experience();
            }
        }
        return earned;
    }

    private void levelUp(int pilot, int level) {
        if (level > pilots.level[pilot]) {
            listener.onLevels(pilot, level - pilots.level[pilot]);
            int formerMaxHp = pilots.maxHp(pilot);
            pilots.level[pilot] = level;
            pilots.heal(pilot, pilots.maxHp(pilot) - formerMaxHp);
            events.levelUp.emit(pilot, level);
        }
    }

    /** Hears of the levels that a pilot gains. */
    @FunctionalInterface
    public interface LevelListener {
        /** Runs once in a tick in which a pilot gains any. */
        void onLevels(int pilot, int levels);
    }
}
