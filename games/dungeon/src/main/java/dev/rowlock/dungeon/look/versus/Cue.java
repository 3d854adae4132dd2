package dev.rowlock.dungeon.look.versus;

/** The sounds in {@code feel/sounds.json}. */
enum Cue {
    COUNT,
    FIGHT,
    FRAG,
    STREAK,
    SPAWN,
    VICTORY,
    DEFEAT
}
