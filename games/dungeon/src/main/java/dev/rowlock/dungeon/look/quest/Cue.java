package dev.rowlock.dungeon.look.quest;

/** The sounds in {@code feel/sounds.json}. */
enum Cue {
    VOICE,
    TAKEN,
    ADVANCED,
    MET,
    COMPLETED,
    RELIC,
    WAYPOINT,
    WAYSTONE,
    CREDITS
}
