package dev.rowlock.dungeon.core;

/** Something in the hub that serves a pilot who stands at it. */
public enum Station {
    /** Where cards are spent. */
    KEEPER,
    /** Where items are left and fetched. */
    STASH,
    /** Where a loadout is chosen. */
    ARMOURY,
    /** Where a hull and a drone are chosen. */
    HANGAR,
    /** Where characters are swapped. */
    QUARTERS
}
