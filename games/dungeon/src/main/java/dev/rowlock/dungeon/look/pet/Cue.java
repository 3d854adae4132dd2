package dev.rowlock.dungeon.look.pet;

/** The sounds in {@code feel/sounds.json}. */
enum Cue {
    APPEARED,
    ADOPTED
}
