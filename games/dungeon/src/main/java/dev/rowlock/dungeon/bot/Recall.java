package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Whereabouts;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Intent;

/** Drops a bot that has joined late onto the floor, and takes one that is about to die off it. */
final class Recall {
    private static final int RETRY_AFTER_TICKS = 2 * Ticks.PER_SECOND;
    private static final int FLEES_BELOW_PERCENT = 20;

    private final World world;
    private final Delve delve;
    private final int pilot;
    private final Timer patience;

    Recall(World world, Delve delve, int pilot) {
        this.world = world;
        this.delve = delve;
        this.pilot = pilot;
        patience = new Timer(world, RETRY_AFTER_TICKS);
    }

    void pressIfDue(Intent intent) {
        if (isDue() && !patience.isRunning() && intent.press(delve.recall)) {
            patience.start();
        }
    }

    private boolean isDue() {
        Pilots pilots = world.pilots();
        if (!pilots.isAlive(pilot)) {
            return pilots.whereabouts.of(pilot) == Whereabouts.Status.WAITING;
        }
        return !world.stage().isHub()
                && !delve.journey.isBossDead()
                && pilots.hp[pilot] * 100L < (long) pilots.maxHp(pilot) * FLEES_BELOW_PERCENT;
    }
}
