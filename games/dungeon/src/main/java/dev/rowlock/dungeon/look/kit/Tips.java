package dev.rowlock.dungeon.look.kit;

import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.TextSize;
import java.util.List;

/** Words the entries of menus. */
public final class Tips {
    private Tips() {}

    /** Names an entry, and while it is focused shows the name and some lines as the page's tooltip. */
    public static void describe(MenuPage page, MenuEntry entry, String name, List<String> lines) {
        entry.title().append(name);
        if (entry.isFocused()) {
            page.tooltip().line(TextSize.NORMAL, entry.color()).text().append(name);
            addLines(page.tooltip(), lines, Colors.TEXT);
        }
    }

    /** Adds small lines to a tooltip. */
    public static void addLines(Panel tooltip, List<String> lines, int color) {
        for (int i = 0; i < lines.size(); i++) {
            tooltip.line(TextSize.SMALL, color).text().append(lines.get(i));
        }
    }
}
