package dev.rowlock.dungeon.look.gadgets;

/** The sounds in {@code feel/sounds.json}. */
enum Cue {
    LAUNCH,
    STRUCK,
    FOLD,
    BLAST,
    CHARGED,
    BALK,
    REFIT,
    FREEZE
}
