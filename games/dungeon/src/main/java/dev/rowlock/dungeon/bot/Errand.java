package dev.rowlock.dungeon.bot;

/** A reason for a bot to walk somewhere. */
@FunctionalInterface
interface Errand {
    /** Sets the route's goal and returns true, or returns false if there is nothing to do now. */
    boolean lead(Route route);
}
