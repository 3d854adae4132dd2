package dev.rowlock.jme.input;

/** What a player tells the window itself. These cannot be rebound, so that nobody can lock themselves out. */
public enum Command {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    CONFIRM,
    /** Leaves a page. In play it means nothing, so that its button is free for the game. */
    BACK,
    /** Escape or Start: leaves a page, and in play opens the menu. */
    MENU,
    ERASE,
    PASTE,
    AUTOPLAY,
    NETWORK_PANEL,
    PROFILER_PANEL,
    FULL_SCREEN
}
