package dev.rowlock.dungeon.look.delve;

/** The sounds in {@code feel/sounds.json}. */
enum Cue {
    DESCEND,
    HOME,
    COUNTDOWN,
    LEAVING,
    ESCAPED,
    DROPPED_IN
}
