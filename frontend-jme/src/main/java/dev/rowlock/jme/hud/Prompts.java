package dev.rowlock.jme.hud;

import dev.rowlock.sim.steering.Action;

/** Says what each player presses. */
@FunctionalInterface
public interface Prompts {
    /** For a replay, where nobody presses anything. */
    Prompts NONE = (player, action) -> "";

    /** The name of the key for an action on the device that a local player is using, or nothing. */
    String key(int player, Action action);
}
