package dev.rowlock.dungeon.look.arsenal;

/** The sounds in {@code feel/sounds.json}. */
enum Cue {
    BOLT,
    SCATTER,
    BEAM,
    CHAIN,
    SWING,
    CHAKRAM,
    KNIFE,
    ORB,
    LOB,
    BOUNCE,
    BLAST,
    RELOADING,
    RELOADED,
    SWITCHED,
    REFUSED,
    LIGHT_HIT,
    HEAVY_HIT,
    CRITICAL_HIT,
    KILL,
    LEVEL_UP,
    PICK,
    CRYSTAL,
    WEAPON_LEVEL,
    EVOLVE,
    NUKE
}
