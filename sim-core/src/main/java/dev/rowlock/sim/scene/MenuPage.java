package dev.rowlock.sim.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What a menu shows in one frame: a title, tabs, sections of entries that scroll, and a tooltip beside them. */
public final class MenuPage {
    /** The most entries in a page. */
    public static final int MAX_ENTRIES = 256;

    /** The most columns in a grid. */
    public static final int MAX_COLUMNS = 8;

    /** The most tabs in a menu. */
    public static final int MAX_TABS = 6;

    private static final int MAX_SECTIONS = 16;

    private final MenuCursor cursor;
    private final StringBuilder title = new StringBuilder(Line.USUAL_LENGTH);
    private final StringBuilder note = new StringBuilder(2 * Line.USUAL_LENGTH);
    private final List<String> tabs = new ArrayList<>(MAX_TABS);
    private final List<String> readOnlyTabs = Collections.unmodifiableList(tabs);
    private final Pool<MenuSection> sections = new Pool<>(MAX_SECTIONS, MenuSection::new);
    private final Pool<MenuEntry> entries = new Pool<>(MAX_ENTRIES, MenuEntry::new);
    private final Panel tooltip = new Panel(Panel.MAX_LINES);

    private int firstId;

    MenuPage(MenuCursor cursor) {
        this.cursor = cursor;
    }

    /** The menu's name. */
    public StringBuilder title() {
        return title;
    }

    /** A few words opposite the title, such as the places that are left; often nothing. */
    public StringBuilder note() {
        return note;
    }

    /** Adds a tab, and returns whether it is the one to fill the page for. */
    public boolean tab(String name) {
        return tabs.size() < MAX_TABS && tabs.add(name) && tabs.size() - 1 == cursor.tab();
    }

    /** Starts a section of rows, each with an icon, a title and a detail. A page starts in one. */
    public MenuSection list() {
        return grid(1);
    }

    /** Starts a section of squares, each with an icon, so many to a row. */
    public MenuSection grid(int columns) {
        int firstRow = entries.isEmpty() ? 0 : entries.get(entries.size() - 1).row + 1;
        return sections.take().reset(Math.max(1, Math.min(columns, MAX_COLUMNS)), firstRow);
    }

    /** Adds a number to the id of each entry that follows, so that writers who share a page can each count from 0. */
    public void countIdsFrom(int newFirstId) {
        firstId = newFirstId;
    }

    /** Adds a blank entry to the last section. Its id, from 0 up, is what {@link Menu#chosen} gives back. */
    public MenuEntry entry(int id, int color) {
        MenuSection section = sections.get(sections.size() - 1);
        boolean isFocused = entries.size() == cursor.index();
        MenuEntry entry = entries.take().reset(firstId + id, color);
        entry.isFocused = isFocused;
        entry.section = section;
        entry.row = section.firstRow + section.size / section.columns();
        entry.column = section.size++ % section.columns();
        return entry;
    }

    /** Lines and bars beside the entries, or in their place if there are none. Long lines are wrapped. */
    public Panel tooltip() {
        return tooltip;
    }

    /** The names of the tabs, from left to right. */
    public List<String> tabs() {
        return readOnlyTabs;
    }

    /** Every section's entries, in reading order. */
    public List<MenuEntry> entries() {
        return entries;
    }

    void forgetEntries() {
        entries.reset();
    }

    void reset() {
        title.setLength(0);
        note.setLength(0);
        firstId = 0;
        tabs.clear();
        sections.reset();
        entries.reset();
        tooltip.reset(Panel.Anchor.TOP_LEFT);
        list();
    }
}
