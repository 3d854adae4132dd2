package dev.rowlock.dungeon.look.kit;

import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuPage;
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
            for (int i = 0; i < lines.size(); i++) {
                page.tooltip().line(TextSize.SMALL).text().append(lines.get(i));
            }
        }
    }
}
