package dev.rowlock.cli.terminal;

import com.googlecode.lanterna.TerminalPosition;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Menu;
import dev.rowlock.sim.scene.MenuCursor;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuKey;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.Verb;
import java.util.List;

/** Paints one of a game's own menus, a row to a line, and knows where its entries were for a click. */
final class GameMenuPainter {
    private static final List<Verb> VERBS = List.of(Verb.values());
    private static final int MAX_WIDTH = 78;
    private static final int MAX_HEIGHT = 26;
    private static final int SQUARE_WIDTH = 5;

    private final int[] rowOf = new int[MenuPage.MAX_ENTRIES];
    private int left;
    private int listWidth;
    private int firstLine;

    void paint(Grid grid, MenuCursor cursor, int rows) {
        MenuPage page = cursor.page();
        int width = Math.min(grid.columns, MAX_WIDTH) - 4;
        int height = Math.min(rows, MAX_HEIGHT);
        int top = (rows - height) / 2;
        left = (grid.columns - width) / 2;
        listWidth = page.entries().isEmpty() ? 0 : Math.min(MenuPage.MAX_COLUMNS * SQUARE_WIDTH, 3 * width / 5);
        grid.dim();
        grid.frame(left - 2, top, width + 4, height, Theme.BORDER);
        int column = 2 + grid.write(left, top + 1, page.title(), Colors.WHITE | Grid.BOLD, width);
        for (int tab = 0; tab < page.tabs().size(); tab++) {
            int ink = tab == cursor.tab() ? Theme.ACCENT | Grid.BOLD : Colors.MUTED;
            column = 2 + grid.write(column, top + 1, page.tabs().get(tab), ink, left + width - column);
        }
        int noteLeft = Math.max(left + width - Grid.widthOf(page.note()), column);
        grid.write(noteLeft, top + 1, page.note(), Colors.MUTED, left + width - noteLeft);
        int bottom = top + height - 2;
        paintEntries(grid, cursor, top + 3, bottom);
        int indent = listWidth == 0 ? 0 : listWidth + 2;
        paintTooltip(grid, page.tooltip().lines(), left + indent, width - indent, top + 3, bottom);
        paintKeys(grid, cursor, bottom);
    }

    /** The index of the entry that was last painted at a cell, or {@link Menu#NOTHING}. */
    int entryAt(MenuPage page, TerminalPosition cell) {
        for (int i = 0; i < page.entries().size(); i++) {
            MenuEntry entry = page.entries().get(i);
            int across = cell.getColumn() - leftOf(entry);
            if (rowOf[i] == cell.getRow() && across >= 0 && across < widthOf(entry)) {
                return i;
            }
        }
        return Menu.NOTHING;
    }

    private void paintEntries(Grid grid, MenuCursor cursor, int top, int bottom) {
        List<MenuEntry> entries = cursor.page().entries();
        int headings = 0;
        for (int i = 0; i < entries.size(); i++) {
            headings += hasHeading(entries.get(i)) ? 1 : 0;
            rowOf[i] = entries.get(i).row() + headings;
            if (entries.get(i) == cursor.entry()) {
                firstLine = Math.max(Math.min(firstLine, Math.max(rowOf[i] - 1, 0)), rowOf[i] + 1 - (bottom - top));
            }
        }
        for (int i = 0; i < entries.size(); i++) {
            MenuEntry entry = entries.get(i);
            int row = top + rowOf[i] - firstLine;
            rowOf[i] = row >= top && row < bottom ? row : Menu.NOTHING;
            if (rowOf[i] == row) {
                paintEntry(grid, entry, row, entry == cursor.entry());
            }
            if (hasHeading(entry) && row > top && row < bottom) {
                grid.write(left, row - 1, entry.section().heading(), Colors.MUTED, listWidth);
            }
        }
    }

    private void paintEntry(Grid grid, MenuEntry entry, int row, boolean isFocused) {
        int start = leftOf(entry);
        int end = start + widthOf(entry);
        int ink = entry.isDimmed() ? Theme.BORDER : entry.color();
        Icon icon = entry.icon();
        grid.cover(start, row, end - start, 1, isFocused ? Theme.BORDER : Theme.PANEL);
        grid.put(start, row, entry.isMarked() ? '✓' : ' ', Theme.ACCENT);
        grid.put(start + 1, row, icon == null ? '·' : icon.glyph(), ink | Grid.BOLD);
        int detailLeft = Math.max(end - Grid.widthOf(entry.detail()), start + 2);
        if (entry.section().columns() == 1) {
            detailLeft = Math.max(detailLeft, start + listWidth / 2);
            grid.write(start + 3, row, entry.title(), isFocused ? Colors.WHITE : ink, detailLeft - start - 4);
        }
        grid.write(detailLeft, row, entry.detail(), Colors.MUTED, end - detailLeft);
    }

    private static void paintTooltip(Grid grid, List<Line> lines, int column, int width, int top, int bottom) {
        int row = top;
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            int room = Math.max(width - (line.detail().isEmpty() ? 0 : Grid.widthOf(line.detail()) + 1), 1);
            if (row + Math.max(Paragraph.height(line.text(), room), 1) > bottom) {
                return;
            }
            grid.write(column + room + 1, row, line.detail(), line.color(), width - room - 1);
            row = Math.max(Paragraph.write(grid, column, row, room, line.text(), line.color()), row + 1);
        }
    }

    private void paintKeys(Grid grid, MenuCursor cursor, int row) {
        MenuEntry entry = cursor.entry();
        int column = left;
        for (int i = 0; entry != null && i < VERBS.size(); i++) {
            String name = entry.nameOf(VERBS.get(i));
            String key = Prompts.of(MenuKey.of(VERBS.get(i)).key(false));
            column = name.isEmpty() ? column : paintKey(grid, column, row, key, name);
        }
        column = cursor.page().tabs().size() > 1 ? paintKey(grid, column, row, "Tab", "Next page") : column;
        paintKey(grid, column, row, "Esc", "Close");
    }

    private static int paintKey(Grid grid, int column, int row, String key, String meaning) {
        return 2 + grid.write(1 + grid.write(column, row, key, Theme.ACCENT), row, meaning, Colors.TEXT);
    }

    private int leftOf(MenuEntry entry) {
        return left + entry.column() * SQUARE_WIDTH;
    }

    private int widthOf(MenuEntry entry) {
        return entry.section().columns() == 1 ? listWidth : SQUARE_WIDTH;
    }

    private static boolean hasHeading(MenuEntry entry) {
        return entry.section().startsWith(entry) && !entry.section().heading().isEmpty();
    }
}
