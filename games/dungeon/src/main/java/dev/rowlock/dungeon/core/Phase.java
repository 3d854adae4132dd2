package dev.rowlock.dungeon.core;

/** The parts of a tick, in order. */
public enum Phase {
    /** Runs start and end, the party travels, and enemies arrive. */
    MODE,
    /** The enemies' grid is rebuilt. No enemy may appear or move between here and {@link #ENEMIES_MOVE}. */
    INDEX,
    /** Pilots walk and dash. */
    PILOTS_MOVE,
    /** Pilots fire, and use what they carry. */
    PILOTS_ACT,
    /** What pilots have loosed flies and lands. */
    PILOT_ATTACKS,
    /** Enemies decide and move. */
    ENEMIES_MOVE,
    /** Enemies fire, and their bullets and strikes land. */
    ENEMY_ATTACKS,
    /** The tick's kills and deaths have their consequences. */
    AFTERMATH,
    /** The dead are removed, and timers run down. */
    TIDY
}
