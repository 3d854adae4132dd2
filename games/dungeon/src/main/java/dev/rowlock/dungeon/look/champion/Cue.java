package dev.rowlock.dungeon.look.champion;

/** The sounds in {@code feel/sounds.json}. */
enum Cue {
    FED,
    ERUPTED,
    SHATTERED,
    THUNDERED,
    SLAIN
}
