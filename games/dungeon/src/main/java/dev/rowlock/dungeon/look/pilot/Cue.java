package dev.rowlock.dungeon.look.pilot;

/** The sounds in {@code feel/sounds.json}. */
enum Cue {
    HURT,
    DOWN,
    DASH,
    DASH_READY,
    HEARTBEAT
}
