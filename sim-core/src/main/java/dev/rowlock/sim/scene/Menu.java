package dev.rowlock.sim.scene;

import org.jspecify.annotations.Nullable;

/**
 * A menu inside the game, such as an inventory, which each pilot at this machine opens for themselves. The match goes
 * on behind it. A pilot has one menu open at most, and can always close it. For a pilot whom no view follows, it is
 * never open.
 *
 * <pre>{@code
 * public void compose(View view) {
 *     if (shop.isOpen(view.pilot())) {
 *         MenuPage page = shop.page(view);
 *         page.title().append("Shop");
 *         page.entry(POTION, RED).icon(Icons.POTION).verb(Verb.FIRST, "Buy").title().append("Potion");
 *     }
 * }
 *
 * public void steer(int pilot, Controller controller, Intent intent) {
 *     if (controller.wasPressed(SHOP)) shop.toggle(pilot);
 *     int item = shop.chosen(pilot, Verb.FIRST);
 *     if (item != Menu.NOTHING) buy(intent, item);
 * }
 * }</pre>
 */
public final class Menu {
    /** In place of an entry's id. */
    public static final int NOTHING = -1;

    private final Scene scene;

    Menu(Scene scene) {
        this.scene = scene;
    }

    /** Opens it at its first tab, in place of any other menu. If it is open, nothing changes. */
    public void open(int pilot) {
        if (!isOpen(pilot)) {
            open(pilot, 0);
        }
    }

    /** Opens it at the first entry of a tab, in place of any other menu. */
    public void open(int pilot, int tab) {
        View view = scene.viewOf(pilot);
        if (view != null) {
            view.cursor().open(this, tab);
        }
    }

    /** Closes it, if it is open. */
    public void close(int pilot) {
        MenuCursor cursor = cursorOf(pilot);
        if (cursor != null) {
            cursor.close();
        }
    }

    /** Closes it if it is open, and else opens it. */
    public void toggle(int pilot) {
        if (isOpen(pilot)) {
            close(pilot);
        } else {
            open(pilot);
        }
    }

    /** Whether it is open, and so must be given a {@link #page} in this frame. Without one, it closes. */
    public boolean isOpen(int pilot) {
        return cursorOf(pilot) != null;
    }

    /** The tab that a pilot is on, from 0, or {@link #NOTHING} if it is closed. */
    public int tab(int pilot) {
        MenuCursor cursor = cursorOf(pilot);
        return cursor == null ? NOTHING : cursor.tab();
    }

    /** The id of the entry on which a pilot has used a verb since the last frame, or {@link #NOTHING}. */
    public int chosen(int pilot, Verb verb) {
        MenuCursor cursor = cursorOf(pilot);
        return cursor == null ? NOTHING : cursor.chosen(verb);
    }

    /** This frame's page, which starts empty. Asking for it opens the menu. */
    public MenuPage page(View view) {
        open(view.pilot());
        return view.cursor().fill();
    }

    private @Nullable MenuCursor cursorOf(int pilot) {
        View view = scene.viewOf(pilot);
        return view != null && view.cursor().isIn(this) ? view.cursor() : null;
    }
}
