package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Intent;

/** Launches a bot's drone when a fight is worth it. The drone goes the way that the bot is aiming. */
final class DroneHandler {
    /** Longer than a press takes to arrive, so that one decision is one press. */
    private static final int PATIENCE_TICKS = Ticks.PER_SECOND;

    private final World world;
    private final int pilot;
    private final Timer patience;

    DroneHandler(World world, int pilot) {
        this.world = world;
        this.pilot = pilot;
        patience = new Timer(world, PATIENCE_TICKS);
    }

    void launchIfWorthwhile(Intent intent) {
        if (world.drones().canLaunch(pilot)
                && !patience.isRunning()
                && !world.stage().isHub()
                && Threat.within(world, pilot, Threat.NEAR) >= (isBadlyHurt() ? 1 : Threat.CROWD)
                && intent.press(world.drones().launch)) {
            patience.start();
        }
    }

    private boolean isBadlyHurt() {
        return world.pilots().hp[pilot] < world.pilots().maxHp(pilot) / 3;
    }
}
