package dev.rowlock.sim.scene;

import dev.rowlock.sim.steering.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one pilot is in whichever menu they have open. A frontend draws its page, and passes on keys and clicks. */
public final class MenuCursor {
    private final MenuPage page = new MenuPage(this);
    private @Nullable Menu menu;
    private boolean isFilled;
    private int tab;
    private int index;
    private @Nullable Verb verb;
    private int chosenId;

    MenuCursor() {}

    /** Whether there is a page to draw. */
    public boolean isShown() {
        return menu != null && isFilled;
    }

    /** What to draw, while it {@link #isShown}. */
    public MenuPage page() {
        return page;
    }

    /** The current tab, from 0. */
    public int tab() {
        return tab;
    }

    /** The entry that it is on, or null in a page that has none. */
    public @Nullable MenuEntry entry() {
        return index < page.entries().size() ? page.entries().get(index) : null;
    }

    /** Whether the menu has a key, so that it must not also do what it is bound to. */
    public boolean takes(Key key) {
        return isShown() && MenuKey.of(key) != null;
    }

    /** Does what a key stands for in a menu, if anything. */
    public void press(Key key) {
        MenuKey meaning = MenuKey.of(key);
        if (meaning != null) {
            press(meaning);
        }
    }

    /** Moves, changes tab, uses a verb or closes. */
    public void press(MenuKey key) {
        if (!isShown()) {
            return;
        }
        switch (key) {
            case UP -> moveDown(-1);
            case DOWN -> moveDown(1);
            case LEFT -> moveRight(-1);
            case RIGHT -> moveRight(1);
            case PREVIOUS_TAB -> turnTo(tab - 1);
            case NEXT_TAB -> turnTo(tab + 1);
            case FIRST_VERB -> use(Verb.FIRST);
            case SECOND_VERB -> use(Verb.SECOND);
            case THIRD_VERB -> use(Verb.THIRD);
            case CLOSE -> close();
        }
    }

    /** Moves to one of the page's entries, by its index, as a pointer does. */
    public void moveTo(int entryIndex) {
        index = Math.max(0, Math.min(entryIndex, page.entries().size() - 1));
    }

    /** Goes to the first entry of a tab. Past either end, the tabs wrap round. */
    public void turnTo(int newTab) {
        // A choice that the presenter has yet to hear of belongs to the tab that it was made on.
        if (page.tabs().size() > 1 && verb == null) {
            tab = Math.floorMod(newTab, page.tabs().size());
            index = 0;
            page.forgetEntries();
        }
    }

    boolean isIn(Menu other) {
        return menu == other;
    }

    void open(Menu newMenu, int newTab) {
        menu = newMenu;
        tab = newTab;
        index = 0;
        verb = null;
        page.reset();
    }

    void close() {
        menu = null;
        isFilled = false;
    }

    int index() {
        return index;
    }

    int chosen(Verb wanted) {
        return verb == wanted ? chosenId : Menu.NOTHING;
    }

    MenuPage fill() {
        isFilled = true;
        return page;
    }

    void begin() {
        isFilled = false;
        verb = null;
        page.reset();
    }

    void end() {
        moveTo(index);
        if (!isFilled) {
            close();
        }
    }

    private void use(Verb used) {
        MenuEntry entry = entry();
        if (entry != null && !entry.nameOf(used).isEmpty()) {
            verb = used;
            chosenId = entry.id();
        }
    }

    /** In a list there is nowhere to go sideways, so the tab changes. */
    private void moveRight(int step) {
        MenuEntry from = entry();
        if (from == null || from.section.columns() == 1) {
            turnTo(tab + step);
        } else {
            index = Math.floorMod(index + step, page.entries().size());
        }
    }

    private void moveDown(int step) {
        MenuEntry from = entry();
        if (from == null) {
            return;
        }
        List<MenuEntry> entries = page.entries();
        int row = Math.floorMod(from.row + step, entries.get(entries.size() - 1).row + 1);
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).row == row && entries.get(i).column <= from.column) {
                index = i;
            }
        }
    }
}
