package dev.rowlock.jme.input;

import dev.rowlock.sim.steering.Key;

/** A socket for a gamepad. A pad stays in its socket while others come and go, and an empty one is at rest. */
public interface Pad {
    /** Whether there is a gamepad in it. */
    boolean isConnected();

    /** How far a button, a trigger or a direction of the left stick is pushed, from 0 to 1, with no dead zone. */
    float value(Key key);

    /** The right stick, from -1, left, to 1. */
    float aimX();

    /** The right stick, from -1, up, to 1. */
    float aimY();

    /** Whether Start is down. It always opens the menu, so it is no {@link Key}. */
    boolean isStartDown();

    /** Runs the motors, each from 0 to 1, for a few frames. */
    void rumble(float heavy, float light);
}
