package dev.rowlock.sim.hud;

import dev.rowlock.sim.scene.Menu;
import dev.rowlock.sim.scene.MenuCursor;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuKey;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Verb;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a game's menu: its title and tabs, its entries beside their tooltip, and the keys that act on them. */
final class MenuPainter {
    private static final List<Verb> VERBS = List.of(Verb.values());
    private static final float WIDTH = 784;
    private static final float PADDING = 22;
    private static final float TITLE_HEIGHT = 62;
    private static final float TABS_HEIGHT = 46;
    private static final float FOOT_HEIGHT = 58;
    private static final float LEAST_BODY = 240;
    private static final float MOST_BODY = 460;
    private static final float GAP = 18;

    private final Surface surface;
    private final Prompts prompts;
    private final Panels panels;
    private final Pointer pointer;
    private final Entries entries;
    private int hoveredTab = Menu.NOTHING;
    private @Nullable MenuKey hoveredKey;

    MenuPainter(Surface surface, Prompts prompts, Panels panels, Pointer pointer) {
        this.surface = surface;
        this.prompts = prompts;
        this.panels = panels;
        this.pointer = pointer;
        entries = new Entries(surface, pointer);
    }

    void click(MenuCursor cursor, Key button) {
        if (entries.hovered() != Menu.NOTHING) {
            cursor.moveTo(entries.hovered());
            cursor.press(button);
        } else if (hoveredTab != Menu.NOTHING) {
            cursor.turnTo(hoveredTab);
        } else if (hoveredKey != null) {
            cursor.press(hoveredKey);
        }
    }

    void draw(MenuCursor cursor, float viewLeft, float viewTop, float viewWidth, float viewHeight) {
        MenuPage page = cursor.page();
        hoveredTab = Menu.NOTHING;
        hoveredKey = null;
        boolean hasTabs = page.tabs().size() > 1;
        float head = TITLE_HEIGHT + (hasTabs ? TABS_HEIGHT : 0);
        float most = Math.min(viewHeight - head - FOOT_HEIGHT - GAP, MOST_BODY);
        float indent = page.entries().isEmpty() ? 0 : Entries.WIDTH + GAP;
        float tooltipWidth = WIDTH - 2 * PADDING - indent;

        // Neither a change of tab nor a longer tooltip may move what the pointer is on, so the box grows downwards.
        float rows = hasTabs ? most : Math.max(Entries.height(page.entries(), 0, Integer.MAX_VALUE), LEAST_BODY);
        float left = viewLeft + (viewWidth - WIDTH) / 2;
        float top = viewTop + (viewHeight - head - Math.min(rows, most) - FOOT_HEIGHT) / 2;
        float wanted = Math.max(rows, panels.wrappedHeight(page.tooltip(), tooltipWidth - GAP - GAP) + GAP + GAP);
        float body = Math.min(Math.min(wanted, most), viewTop + viewHeight - top - head - FOOT_HEIGHT);

        surface.panel(left, top, WIDTH, head + body + FOOT_HEIGHT);
        drawTitle(page, left + PADDING, top + TITLE_HEIGHT / 2 + 2);
        if (hasTabs) {
            drawTabs(cursor, left + PADDING, top + TITLE_HEIGHT - 6);
        }
        entries.draw(cursor, left + PADDING, top + head, body);
        drawTooltip(page.tooltip(), left + PADDING + indent, top + head, tooltipWidth, body);
        drawFoot(cursor.entry(), left + PADDING, top + head + body + FOOT_HEIGHT / 2);
        if (pointer.hasMoved() && entries.hovered() != Menu.NOTHING) {
            cursor.moveTo(entries.hovered());
        }
    }

    private void drawTitle(MenuPage page, float left, float middle) {
        float room = WIDTH - 2 * PADDING;
        float used =
                surface.clipped(page.title(), left, middle, Surface.LEFT, room, Style.of(TextSize.LARGE), Theme.TEXT);
        surface.clipped(
                page.note(), left + room, middle + 2, Surface.RIGHT, room - used - GAP, Style.SMALL, Theme.MUTED);
    }

    private void drawTabs(MenuCursor cursor, float left, float top) {
        List<String> tabs = cursor.page().tabs();
        float room = WIDTH - 2 * PADDING;
        float height = TABS_HEIGHT - 8;
        float middle = top + height / 2;
        String key = prompts.key(MenuKey.NEXT_TAB);
        float keyWidth = key.isEmpty() ? 0 : KeyCap.width(surface, key);
        float widest = (room - keyWidth) / tabs.size() - 2 * GAP;
        surface.fill(left, top + height - 1, room, 1, 0, Theme.LINE);
        float x = left;
        for (int tab = 0; tab < tabs.size(); tab++) {
            float width = Math.min(surface.measure(tabs.get(tab), Style.LABEL), widest) + 2 * GAP;
            hoveredTab = pointer.isIn(x, top, width, height) ? tab : hoveredTab;
            int ink = tab == cursor.tab() ? Theme.ACCENT : tab == hoveredTab ? Theme.TEXT : Theme.MUTED;
            surface.clipped(tabs.get(tab), x + GAP, middle, Surface.LEFT, widest, Style.LABEL, ink);
            if (tab == cursor.tab()) {
                surface.fill(x, top + height - 3, width, 3, 1.5f, Theme.ACCENT);
            }
            x += width;
        }
        if (keyWidth > 0) {
            KeyCap.draw(surface, key, left + room - keyWidth, middle, 1);
        }
    }

    private void drawTooltip(Panel tooltip, float left, float top, float width, float height) {
        surface.fill(left, top, width, height, 8, Argb.alpha(Theme.NIGHT, 0.75f));
        panels.drawWrapped(tooltip, left + GAP, top + GAP - 4, width - 2 * GAP, height - GAP);
    }

    private void drawFoot(@Nullable MenuEntry entry, float left, float middle) {
        float x = left;
        for (int i = 0; entry != null && i < VERBS.size(); i++) {
            String name = entry.nameOf(VERBS.get(i));
            x += name.isEmpty() ? 0 : drawKey(MenuKey.of(VERBS.get(i)), name, x, middle, Surface.LEFT) + GAP;
        }
        drawKey(MenuKey.CLOSE, "Close", left + WIDTH - 2 * PADDING, middle, Surface.RIGHT);
    }

    private float drawKey(MenuKey key, String meaning, float x, float middle, float align) {
        String name = prompts.key(key);
        float cap = name.isEmpty() ? 0 : KeyCap.width(surface, name) + Panels.GAP;
        float width = cap + surface.measure(meaning, Style.STRONG);
        float left = x - align * width;
        hoveredKey = pointer.isIn(left, middle - GAP, width, 2 * GAP) ? key : hoveredKey;
        if (cap > 0) {
            KeyCap.draw(surface, name, left, middle, 1);
        }
        surface.text(
                meaning, left + cap, middle, Surface.LEFT, Style.STRONG, hoveredKey == key ? Theme.ACCENT : Theme.TEXT);
        return width;
    }
}
