package dev.rowlock.dungeon.loot;

/** Somewhere that an item can go when a pilot takes it. */
@FunctionalInterface
public interface Receiver {
    /** Takes the item out of its row and returns true, or else changes nothing. */
    boolean receive(int pilot, Container from, int row);
}
