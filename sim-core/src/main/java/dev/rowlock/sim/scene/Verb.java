package dev.rowlock.sim.scene;

/** One of the three things that can be done with an entry of a menu. Each entry says which it offers, by what name. */
public enum Verb {
    /** Enter, Space, a left click or the south button. */
    FIRST,
    /** X, a right click or the west button. */
    SECOND,
    /** C, a middle click or the north button. */
    THIRD
}
