package dev.rowlock.dungeon.look.ambush;

/** The sounds in {@code feel/sounds.json}. */
enum Cue {
    OPENED,
    SPRANG
}
