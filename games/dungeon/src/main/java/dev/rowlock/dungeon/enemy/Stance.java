package dev.rowlock.dungeon.enemy;

/** What an enemy is doing. */
public enum Stance {
    /** Waiting until it notices a pilot. */
    IDLE,
    /** Closing in by the shortest way. */
    CHASE,
    /** Standing to fire. */
    ATTACK,
    /** Circling its quarry. */
    STRAFE,
    /** Closing in at a slant, to come round the side. */
    FLANK,
    /** Keeping to its slot in a ring round its quarry. */
    SURROUND,
    /** Backing off, and still firing. */
    RETREAT,
    /** Running away, too frightened to fire. */
    FLEE,
    /** Asleep until it is hurt or a pilot comes very near. No alarm wakes it. */
    DORMANT;

    /** Whether an enemy in this stance moves and fires. */
    public boolean isAwake() {
        return this != IDLE && this != DORMANT;
    }
}
