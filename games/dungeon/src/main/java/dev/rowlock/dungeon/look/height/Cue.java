package dev.rowlock.dungeon.look.height;

/** The sounds in {@code feel/sounds.json}. */
enum Cue {
    JUMP,
    LAND,
    PAD,
    BURN
}
