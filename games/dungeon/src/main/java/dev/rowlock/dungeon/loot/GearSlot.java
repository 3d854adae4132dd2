package dev.rowlock.dungeon.loot;

/** Where a piece of gear is worn. */
public enum GearSlot {
    /** In either of the arsenal's slots. */
    WEAPON,
    /** A pilot wears one. */
    HELMET,
    /** A pilot wears one. */
    ARMOUR,
    /** A pilot wears one pair. */
    BOOTS,
    /** A pilot wears two. */
    RING,
    /** A pilot wears one. */
    AMULET
}
