package dev.rowlock.golden.lint;

/** When code runs, which decides what it may do and how long the objects that it makes can live. */
enum Phase {
    /** Class initialisers and the game's constructor. Every simulation shares what they make. */
    LOADING,
    /** {@code Game.define}, once for each simulation. */
    SET_UP,
    /** Systems, command handlers and validators, hooks and hold conditions. */
    TICK
}
