package dev.rowlock.jme.menu;

import java.util.function.Consumer;

/**
 * A page of a menu.
 *
 * @param content adds its controls as things now stand; it runs again after every change
 */
public record Page(String title, Shape shape, Consumer<Sheet> content) {
    /** Where a page lies in the window. */
    public enum Shape {
        /** A column under the game's name. */
        HOME,
        /** A column under the title. */
        COLUMN,
        /** The same, with room for tables. */
        WIDE,
        /** A strip along the bottom, which leaves the world in view. */
        BAR
    }
}
