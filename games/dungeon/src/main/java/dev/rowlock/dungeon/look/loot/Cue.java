package dev.rowlock.dungeon.look.loot;

/** The sounds in {@code feel/sounds.json}. */
enum Cue {
    TAKE,
    GLOBE,
    TROPHY,
    DRINK,
    BOON,
    BLAST,
    DROP,
    STASH,
    BALK
}
