package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.world.World;

/** A span of a bot's memory, on the world's clock. That stands still in a hold, and jumps back with a restore. */
final class Timer {
    private final World world;
    private final int ticks;
    private int startedAtTick;

    /** A timer that has just run out at the start of the match. */
    Timer(World world, int ticks) {
        this.world = world;
        this.ticks = ticks;
        startedAtTick = -ticks;
    }

    void start() {
        startedAtTick = world.tick();
    }

    boolean isRunning() {
        return elapsedTicks() < ticks;
    }

    /** A jump back counts as time that passed, so that no bot waits for a tick that is suddenly far ahead. */
    int elapsedTicks() {
        return Math.abs(world.tick() - startedAtTick);
    }
}
