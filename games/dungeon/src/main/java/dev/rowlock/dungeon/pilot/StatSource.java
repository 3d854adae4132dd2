package dev.rowlock.dungeon.pilot;

/** Something that changes pilots' stats, such as their cards or their hull. All values are Q16.16. */
public interface StatSource {
    /** What it adds to a stat's base. */
    long added(int pilot, Stat stat);

    /** What it multiplies the sum by. */
    int factor(int pilot, Stat stat);
}
