package dev.rowlock.dungeon.role;

/** Where roles get new enemies from. */
@FunctionalInterface
public interface Nursery {
    /** Adds an enemy, as strong as the stage calls for, and returns its row or {@link Table#NO_ROW}. */
    int spawn(int kind, int x, int y);
}
