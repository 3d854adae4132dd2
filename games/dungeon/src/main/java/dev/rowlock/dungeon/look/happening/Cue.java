package dev.rowlock.dungeon.look.happening;

/** The sounds in {@code feel/sounds.json}. */
enum Cue {
    BLESSED,
    BOLTED,
    TAUNTED,
    ESCAPED,
    JACKPOT,
    CALLED
}
