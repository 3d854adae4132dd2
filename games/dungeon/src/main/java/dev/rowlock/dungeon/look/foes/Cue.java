package dev.rowlock.dungeon.look.foes;

/** The sounds in {@code feel/sounds.json}. */
enum Cue {
    MENDED,
    RAISED,
    SPLIT,
    ROUTED,
    STRIKE_MARKED,
    STRIKE_LANDED,
    AFFLICTED,
    BLINKED,
    BOSS_ARRIVED,
    BOSS_WIND_UP,
    BOSS_LEAPT,
    BOSS_PHASE,
    BOSS_SLAIN
}
