package dev.rowlock.dungeon.look.skill;

/** The sounds in {@code feel/sounds.json}. */
enum Cue {
    VOLLEY,
    RUSH,
    BOON,
    SUMMON,
    WHIRL,
    IMPACT,
    SHATTER,
    DRINK,
    REFLECT,
    REFUSED,
    CHOSEN
}
