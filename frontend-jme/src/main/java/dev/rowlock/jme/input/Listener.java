package dev.rowlock.jme.input;

import dev.rowlock.sim.steering.Key;

/** Hears what players do, in the order that they do it. */
public interface Listener {
    /** A key or button went down. Returning true uses it up, so that it is neither a command nor a click. */
    boolean pressed(Key key);

    /** A command was given, or its key repeated. */
    void command(Command command);

    /** A character was typed, in the player's own layout. */
    void typed(int codePoint);

    /** The pointer moved. */
    void pointed();

    /** The left mouse button went down. */
    void clicked();
}
