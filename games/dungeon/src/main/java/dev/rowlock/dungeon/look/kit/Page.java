package dev.rowlock.dungeon.look.kit;

import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.Verb;

/** A feature's share of the one menu. Pages that name the same tab fill it in turn, in the order of their facets. */
public interface Page {
    /** A page's entries have ids below this. */
    int MAX_IDS = 1 << 16;

    /** Where it appears. */
    Tab tab();

    /** Adds a section of entries, and writes the tooltip if one of them is focused. It must not allocate. */
    void fill(int pilot, MenuPage page);

    /** Acts on the verb that a pilot has used on one of this page's entries. */
    default void choose(int pilot, int id, Verb verb, Intent intent) {}

    /** The menu's tabs, from left to right. One that no page names is left out. */
    enum Tab {
        /** What a pilot wears and carries. */
        INVENTORY("Inventory"),
        /** Their level, stats, class and skills. */
        CHARACTER("Character"),
        /** Their quests and waypoints. */
        JOURNAL("Journal"),
        /** Their pets. */
        MENAGERIE("Menagerie");

        /** As the menu shows it. */
        public final String title;

        Tab(String title) {
            this.title = title;
        }
    }
}
