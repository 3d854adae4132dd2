package dev.rowlock.dungeon.look.survival;

/** The sounds in {@code feel/sounds.json}. */
enum Cue {
    WAVE,
    RUN_ENDED
}
