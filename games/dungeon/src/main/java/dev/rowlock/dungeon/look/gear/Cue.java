package dev.rowlock.dungeon.look.gear;

/** The sounds in {@code feel/sounds.json}. */
enum Cue {
    CLINK,
    RARE,
    LEGENDARY,
    MYTHIC,
    PACK,
    WEAR,
    SALVAGE
}
