package dev.rowlock.sim.scene;

import dev.rowlock.sim.look.Icon;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A row of a list, or a square of a grid. Each method that describes it returns it. */
public final class MenuEntry {
    private final StringBuilder title = new StringBuilder(Line.USUAL_LENGTH);
    private final StringBuilder detail = new StringBuilder(Line.USUAL_LENGTH);
    private final Map<Verb, String> verbs = new EnumMap<>(Verb.class);
    private @Nullable Icon icon;
    private int id;
    private int color;
    private boolean isMarked;
    private boolean isDimmed;
    boolean isFocused;
    MenuSection section = new MenuSection();
    int row;
    int column;

    MenuEntry() {}

    /** Gives it a picture, in its colour. */
    public MenuEntry icon(Icon newIcon) {
        icon = newIcon;
        return this;
    }

    /** Offers a verb under a short name, such as "Equip". One that is not offered cannot be chosen. */
    public MenuEntry verb(Verb verb, String name) {
        verbs.put(verb, name);
        return this;
    }

    /** Says whether it is equipped, active or otherwise the current one. */
    public MenuEntry marked(boolean isCurrent) {
        isMarked = isCurrent;
        return this;
    }

    /** Says whether to grey it, as something locked or an empty place. */
    public MenuEntry dimmed(boolean isGrey) {
        isDimmed = isGrey;
        return this;
    }

    /** Its name. A grid has no room for this, except in a terminal, so the tooltip should say it too. */
    public StringBuilder title() {
        return title;
    }

    /** What a list shows at its right end, and a grid, in a few characters, in its corner. */
    public StringBuilder detail() {
        return detail;
    }

    /** Whether the cursor is on it, so that the page's tooltip should describe it. */
    public boolean isFocused() {
        return isFocused;
    }

    /** Its picture, if any. */
    public @Nullable Icon icon() {
        return icon;
    }

    /** The name under which it offers a verb, or nothing if it does not. */
    public String nameOf(Verb verb) {
        return verbs.getOrDefault(verb, "");
    }

    /** As {@code 0xRRGGBB}. */
    public int color() {
        return color;
    }

    /** Whether it is the current one. */
    public boolean isMarked() {
        return isMarked;
    }

    /** Whether it is grey. */
    public boolean isDimmed() {
        return isDimmed;
    }

    /** The list or grid that it is in. */
    public MenuSection section() {
        return section;
    }

    /** Its row, counted from the top of the page through every section. */
    public int row() {
        return row;
    }

    /** Its column, which is 0 in a list. */
    public int column() {
        return column;
    }

    int id() {
        return id;
    }

    MenuEntry reset(int newId, int newColor) {
        id = newId;
        color = newColor;
        icon = null;
        isMarked = false;
        isDimmed = false;
        title.setLength(0);
        detail.setLength(0);
        verbs.clear();
        return this;
    }
}
