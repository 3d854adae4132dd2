package dev.rowlock.sim;

import dev.rowlock.sim.input.Intent;

/** Plays one pilot through the same door as a device. It reads the world and never writes to it. */
@FunctionalInterface
public interface Bot {
    /**
     * Decides what to do. It is called about once a tick, holds included. On a joiner, what it does shows
     * in the world only a round trip later.
     */
    void think(Intent intent);
}
