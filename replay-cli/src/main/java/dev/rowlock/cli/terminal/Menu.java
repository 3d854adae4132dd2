package dev.rowlock.cli.terminal;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import dev.rowlock.sim.look.Colors;
import java.util.List;

/** A box in the middle of the picture, with a title, some text, and items that scroll if they do not fit. */
final class Menu {
    private static final int MIN_WIDTH = 44;

    /** The border and two spaces, on both sides. */
    private static final int MARGINS = 6;

    private final String title;
    private final List<? extends Item> items;
    private final Runnable onEscape;
    private String text = "";
    private int textInk = Colors.TEXT;
    private int focus;
    private int firstShown;
    private int itemsShown;
    private int firstItemRow;

    /** There must be an item. */
    Menu(String title, List<? extends Item> items, Runnable onEscape) {
        this.title = " " + title + " ";
        this.items = items;
        this.onEscape = onEscape;
    }

    /** Replaces the text above the items. Returns this menu. */
    Menu saying(String newText) {
        text = newText;
        textInk = Colors.TEXT;
        return this;
    }

    void warn(String sentence) {
        text = sentence;
        textInk = Theme.WARNING;
    }

    void onKey(KeyStroke key) {
        switch (key.getKeyType()) {
            case ArrowUp, ReverseTab -> focus = Math.floorMod(focus - 1, items.size());
            case ArrowDown, Tab -> focus = Math.floorMod(focus + 1, items.size());
            case PageUp -> moveFocus(-itemsShown);
            case PageDown -> moveFocus(itemsShown);
            case Escape -> onEscape.run();
            case MouseEvent -> onMouse((MouseAction) key);
            default -> items.get(focus).onKey(key);
        }
    }

    void paint(Grid grid) {
        int labelWidth = 0;
        int widest = widestLineOfText();
        for (Item item : items) {
            labelWidth = Math.max(labelWidth, Grid.widthOf(item.label()) + 2);
        }
        for (Item item : items) {
            widest = Math.max(widest, labelWidth + Grid.widthOf(item.value(true)));
        }
        int width = Math.min(Math.max(widest + MARGINS, MIN_WIDTH), grid.columns);
        int inner = Math.max(width - MARGINS, 1);
        int textHeight = text.isEmpty() ? 0 : Paragraph.height(text, inner) + 1;
        itemsShown = Math.max(Math.min(items.size(), grid.rows - textHeight - 4), 1);
        firstShown = Math.max(Math.min(Math.min(firstShown, focus), items.size() - itemsShown), focus - itemsShown + 1);
        int height = textHeight + itemsShown + 4;
        int left = (grid.columns - width) / 2;
        // If it is too high, the text is what goes off the picture.
        int top = Math.min((grid.rows - height) / 2, grid.rows - height + 2);
        grid.frame(left, top, width, height, Theme.BORDER);
        grid.write(left + 2, top, title, Theme.ACCENT | Grid.BOLD, inner);
        Paragraph.write(grid, left + MARGINS / 2, top + 2, inner, text, textInk);
        firstItemRow = top + 2 + textHeight;
        for (int i = 0; i < itemsShown; i++) {
            paintItem(grid, firstShown + i, left + MARGINS / 2, firstItemRow + i, labelWidth, inner);
        }
    }

    private void paintItem(Grid grid, int index, int left, int row, int labelWidth, int width) {
        Item item = items.get(index);
        boolean isFocused = index == focus;
        if (isFocused) {
            grid.cover(left - 2, row, width + 4, 1, Theme.TROUGH);
            grid.put(left - 2, row, '>', Theme.ACCENT | Grid.BOLD);
        }
        grid.write(left, row, item.label(), isFocused ? Colors.WHITE | Grid.BOLD : Colors.TEXT, width);
        int ink = isFocused ? Theme.ACCENT : Colors.MUTED;
        grid.write(left + labelWidth, row, item.value(isFocused), ink, width - labelWidth);
    }

    // Prose wraps at a comfortable width, and the lines of a table are shorter than that.
    private int widestLineOfText() {
        return Math.min(text.lines().mapToInt(Grid::widthOf).max().orElse(0), 72);
    }

    private void onMouse(MouseAction mouse) {
        int line = mouse.getPosition().getRow() - firstItemRow;
        switch (mouse.getActionType()) {
            case SCROLL_UP -> moveFocus(-1);
            case SCROLL_DOWN -> moveFocus(1);
            case CLICK_DOWN -> {
                if (line >= 0 && line < itemsShown) {
                    focus = firstShown + line;
                    items.get(focus).onKey(new KeyStroke(KeyType.Enter));
                }
            }
            default -> {}
        }
    }

    private void moveFocus(int by) {
        focus = Math.max(0, Math.min(focus + by, items.size() - 1));
    }
}
