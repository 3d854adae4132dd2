package dev.rowlock.dungeon.tally;

/** Something that is counted for each pilot. */
public enum Count {
    /** Rounds fired, however many pellets each made. */
    SHOTS,
    /** Attempts that were refused: with a weapon, an item, a drone, a skill or the flask. */
    REFUSALS,
    /** Enemies struck. One shot can make many hits. */
    HITS,
    /** Health taken from enemies, by any means. */
    DAMAGE,
    /** Enemies killed, by any means. */
    KILLS
}
