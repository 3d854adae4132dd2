package dev.rowlock.dungeon.enemy;

/** Something that is either true of an enemy or not. */
public enum Mark {
    /** Its quarry is its target's lure. */
    LURED,
    /** It has begun its opener. */
    OPENED,
    /** It has broken and fled. */
    ROUTED,
    /** It circles against the clock. */
    LEFTWARD,
    /** It follows the flow field. */
    FLOWING,
    /** It is a boss that the party has seen. */
    SEEN;

    @SuppressWarnings("EnumOrdinal") // The column was declared in this order.
    int bit() {
        return 1 << ordinal();
    }
}
