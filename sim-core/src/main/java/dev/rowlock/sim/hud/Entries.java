package dev.rowlock.sim.hud;

import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.scene.Menu;
import dev.rowlock.sim.scene.MenuCursor;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuSection;
import java.util.List;

/** Draws the lists and grids of a menu's page, as many whole rows as fit, and scrolls them to follow the cursor. */
final class Entries {
    static final float WIDTH = 420;

    private static final float GAP = 6;
    private static final float ROW_HEIGHT = 44;
    private static final float MAX_SQUARE = 65;
    private static final float HEADING_HEIGHT = 28;
    private static final float RADIUS = 8;
    private static final int GREY = 0xFF59628A;

    private final Surface surface;
    private final Pointer pointer;
    private int firstRow;
    private int hovered = Menu.NOTHING;

    Entries(Surface surface, Pointer pointer) {
        this.surface = surface;
        this.pointer = pointer;
    }

    /** The height of the rows from one to another, both included. */
    static float height(List<MenuEntry> entries, int fromRow, int toRow) {
        float height = -GAP;
        for (int i = 0; i < entries.size(); i++) {
            MenuEntry entry = entries.get(i);
            if (entry.column() == 0 && entry.row() >= fromRow && entry.row() <= toRow) {
                height += headingHeight(entry) + height(entry) + GAP;
            }
        }
        return height;
    }

    /** The index of the entry that was under the pointer when last drawn, if any was. */
    int hovered() {
        return hovered;
    }

    void draw(MenuCursor cursor, float left, float top, float room) {
        hovered = Menu.NOTHING;
        List<MenuEntry> entries = cursor.page().entries();
        MenuEntry focused = cursor.entry();
        if (focused == null) {
            return;
        }
        scrollTo(entries, focused.row(), room);
        float rowTop = top;
        float nextTop = top;
        for (int i = 0; i < entries.size(); i++) {
            MenuEntry entry = entries.get(i);
            if (entry.row() >= firstRow && entry.column() == 0) {
                rowTop = nextTop + headingHeight(entry);
                nextTop = rowTop + height(entry) + GAP;
            }
            if (entry.row() >= firstRow && rowTop + height(entry) <= top + room) {
                float x = left + entry.column() * (width(entry) + GAP);
                hovered = pointer.isIn(x, rowTop, width(entry), height(entry)) ? i : hovered;
                draw(entry, x, rowTop, entry == focused);
            }
        }
        drawScrollBar(entries, left + WIDTH + GAP, top, room);
    }

    private void scrollTo(List<MenuEntry> entries, int row, float room) {
        firstRow = Math.min(firstRow, row);
        while (firstRow < row && height(entries, firstRow, row) > room) {
            firstRow++;
        }
        while (firstRow > 0 && height(entries, firstRow - 1, Integer.MAX_VALUE) <= room) {
            firstRow--;
        }
    }

    private void drawScrollBar(List<MenuEntry> entries, float x, float top, float room) {
        float whole = height(entries, 0, Integer.MAX_VALUE);
        if (whole > room) {
            float length = room * room / whole;
            float above = Math.min((height(entries, 0, firstRow - 1) + GAP) * room / whole, room - length);
            surface.fill(x, top, 4, room, 2, Theme.CONTROL);
            surface.fill(x, top + above, 4, length, 2, GREY);
        }
    }

    private void draw(MenuEntry entry, float x, float y, boolean isFocused) {
        if (headingHeight(entry) > 0) {
            surface.clipped(entry.section().heading(), x + 2, y - 13, Surface.LEFT, WIDTH, Style.STRONG, Theme.MUTED);
        }
        int color = entry.isDimmed() ? GREY : Argb.BLACK | entry.color();
        if (isFocused) {
            surface.blur(x, y, width(entry), height(entry), RADIUS, 8, Argb.alpha(color, 0.55f));
        }
        if (entry.section().columns() == 1) {
            drawRow(entry, x, y, color, isFocused);
        } else {
            drawSquare(entry, x, y, color);
        }
        if (isFocused) {
            surface.outline(x, y, width(entry), height(entry), RADIUS, 2, Theme.TEXT);
        }
    }

    private void drawRow(MenuEntry entry, float x, float y, int color, boolean isFocused) {
        int face = Argb.BLACK | Theme.CONTROL;
        float middle = y + ROW_HEIGHT / 2;
        surface.gradient(x, y, WIDTH, ROW_HEIGHT, RADIUS, Argb.mix(face, color, isFocused ? 0.26f : 0.1f), face);
        Icon icon = entry.icon();
        if (icon != null) {
            surface.icon(icon, x + 26, middle, 14, color);
        }
        float right = x + WIDTH - 14;
        if (entry.isMarked()) {
            surface.icon(Icons.CHECK, right - 8, middle, 9, Theme.ACCENT);
            right -= 26;
        }
        right -= surface.clipped(entry.detail(), right, middle, Surface.RIGHT, WIDTH / 2, Style.SMALL, Theme.MUTED);
        float left = x + (icon == null ? 14 : 50);
        int ink = entry.isDimmed() ? GREY : Argb.mix(color, Argb.WHITE, 0.45f);
        surface.clipped(entry.title(), left, middle, Surface.LEFT, right - left - GAP, Style.LABEL, ink);
    }

    private void drawSquare(MenuEntry entry, float x, float y, int color) {
        float side = width(entry);
        Slots.drawTile(surface, entry.icon(), x, y, side, color);
        if (entry.icon() == null) {
            surface.clipped(entry.title(), x + side / 2, y + side / 2, Surface.CENTER, side - 6, Slots.KEY, color);
        }
        if (entry.isMarked()) {
            surface.icon(Icons.CHECK, x + 11, y + 11, 6, Theme.ACCENT);
        }
        surface.clipped(entry.detail(), x + side - 5, y + side - 11, Surface.RIGHT, side - 8, Slots.COUNT, Theme.TEXT);
    }

    private static float headingHeight(MenuEntry entry) {
        MenuSection section = entry.section();
        return section.startsWith(entry) && !section.heading().isEmpty() ? HEADING_HEIGHT : 0;
    }

    private static float width(MenuEntry entry) {
        int columns = entry.section().columns();
        return columns == 1 ? WIDTH : Math.min((WIDTH + GAP) / columns - GAP, MAX_SQUARE);
    }

    private static float height(MenuEntry entry) {
        return entry.section().columns() == 1 ? ROW_HEIGHT : width(entry);
    }
}
