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
    private int pressedAtTick = -PATIENCE_TICKS;

    DroneHandler(World world, int pilot) {
        this.world = world;
        this.pilot = pilot;
    }

    void launchIfWorthwhile(Intent intent) {
        if (world.drones().canLaunch(pilot)
                && Math.abs(world.tick() - pressedAtTick) >= PATIENCE_TICKS
                && !world.stage().isHub()
                && Threat.within(world, pilot, Threat.NEAR) >= (isBadlyHurt() ? 1 : Threat.CROWD)
                && intent.press(world.drones().launch)) {
            pressedAtTick = world.tick();
        }
    }

    private boolean isBadlyHurt() {
        return world.pilots().hp[pilot] < world.pilots().maxHp(pilot) / 3;
    }
}
