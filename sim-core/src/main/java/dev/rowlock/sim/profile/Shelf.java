package dev.rowlock.sim.profile;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One local player's saved characters, for a game's menu to show and choose from. No call waits for the disk. */
public interface Shelf {
    /** The living, then the retired, each with the latest played first. The list is replaced when it changes. */
    List<Entry> entries();

    /** The name of the character that this player's pilot is being saved as; empty if it is not being saved. */
    String playing();

    /** Whether a character is on its way into the match. */
    boolean isChanging();

    /** Reads the files again, as a menu does when it opens. */
    void refresh();

    /** Swaps to a character as soon as one may enter. If that fails, the application tells the player why. */
    void choose(String name);

    /** Swaps to a new character, as {@link #choose} does. */
    void create();

    /**
     * One saved character.
     *
     * @param name what its player calls it
     * @param document its file; null if that cannot be read
     */
    record Entry(String name, @Nullable ProfileDocument document) {
        /** Whether it can be read and is not retired. */
        public boolean isLiving() {
            return document != null && !document.isRetired();
        }
    }
}
