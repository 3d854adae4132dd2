package dev.rowlock.dungeon.enemy;

/** How an enemy that sees its quarry chooses a {@link Stance}. */
public enum Tactic {
    /** Takes a slot round its quarry. */
    SKIRMISHER,
    /** Comes straight. */
    CHARGER,
    /** Fires from afar, and backs off when pressed. */
    RANGED,
    /** Slips round to a pilot's back, fires from close by, and withdraws to reload. */
    STALKER
}
