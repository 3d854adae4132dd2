package dev.rowlock.cli.terminal;

import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Panel.Anchor;
import dev.rowlock.sim.scene.Slot;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import java.util.List;

/** Paints a view's panels around the edge of the picture, a row to a line. */
final class HudPainter {
    private static final List<Anchor> ANCHORS = List.of(Anchor.values());

    /** Bars shrink on a narrow terminal, to leave the middle clear. */
    private static final float COLUMNS_FOR_FULL_BARS = 140;

    private static final float MIN_OPACITY = 0.25f;
    private static final int DETAIL_GAP = 2;

    private final Prompts prompts;

    HudPainter(Prompts prompts) {
        this.prompts = prompts;
    }

    /** Paints within the top rows of the grid, and returns the row after any central panels. */
    int paint(Grid grid, View view, int rows) {
        paintVignette(grid, view.vignette(), rows);
        int belowMap = MapPainter.paint(grid, view.minimap());
        int belowCentre = 0;
        for (int i = 0; i < ANCHORS.size(); i++) {
            int below = paintStack(grid, view, ANCHORS.get(i), ANCHORS.get(i) == Anchor.TOP_RIGHT ? belowMap : 0, rows);
            belowCentre = ANCHORS.get(i) == Anchor.CENTRE ? below : belowCentre;
        }
        return belowCentre;
    }

    private static void paintVignette(Grid grid, float strength, int rows) {
        float share = Math.round(3 * strength) / 4f;
        for (int row = 0; share > 0 && row < rows; row++) {
            for (int column = 0; column < grid.columns; column++) {
                if (row == 0 || row == rows - 1 || column < 2 || column >= grid.columns - 2) {
                    grid.stain(column, row, Theme.HURT, share);
                }
            }
        }
    }

    private int paintStack(Grid grid, View view, Anchor anchor, int top, int rows) {
        int height = 0;
        for (int i = 0; i < view.panels().size(); i++) {
            height +=
                    isShown(view.panels().get(i), anchor) ? height(view.panels().get(i)) : 0;
        }
        int row = Math.max(Math.round((rows - height) * anchor.down()), top);
        for (int i = 0; i < view.panels().size(); i++) {
            Panel panel = view.panels().get(i);
            if (isShown(panel, anchor)) {
                paintPanel(grid, panel, row);
                paintSlots(grid, panel, row + panel.lines().size());
                row += height(panel);
            }
        }
        return row;
    }

    private static int height(Panel panel) {
        return panel.lines().size() + (panel.slots().isEmpty() ? 0 : 1);
    }

    /** Each slot is its key, its glyph, its count and, if the row has room, its name. */
    private void paintSlots(Grid grid, Panel panel, int row) {
        List<Slot> slots = panel.slots();
        boolean hasNames = widthOf(slots, true) <= grid.columns / 3;
        int column = Math.round(
                (grid.columns - widthOf(slots, hasNames)) * panel.anchor().across());
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            Icon icon = slot.icon();
            int ink = slot.cooldown() > 0 ? Theme.BORDER : slot.color();
            int width = widthOf(slot, hasNames);
            grid.cover(column, row, width, 1, slot.isSelected() ? Theme.TROUGH : Theme.PANEL);
            int at = 1 + grid.write(column + 1, row, keyOf(slot), Theme.ACCENT | Grid.BOLD);
            grid.put(at, row, icon == null ? '·' : icon.glyph(), ink | Grid.BOLD);
            at = grid.write(at + 1, row, slot.count(), Colors.TEXT);
            grid.write(at + 1, row, hasNames ? slot.name() : "", ink);
            column += width;
        }
    }

    private String keyOf(Slot slot) {
        Action action = slot.action();
        return action == null ? "" : prompts.of(action);
    }

    private int widthOf(List<Slot> slots, boolean hasNames) {
        int width = 0;
        for (int i = 0; i < slots.size(); i++) {
            width += widthOf(slots.get(i), hasNames);
        }
        return width;
    }

    private int widthOf(Slot slot, boolean hasName) {
        int name = hasName && !slot.name().isEmpty() ? 1 + Grid.widthOf(slot.name()) : 0;
        return keyOf(slot).length() + Grid.widthOf(slot.count()) + name + 4;
    }

    private static boolean isShown(Panel panel, Anchor anchor) {
        return panel.anchor() == anchor && panel.opacity() >= MIN_OPACITY;
    }

    private void paintPanel(Grid grid, Panel panel, int top) {
        List<Line> lines = panel.lines();
        int width = 0;
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            float columnsPerEm = 2 * Math.min(grid.columns / COLUMNS_FOR_FULL_BARS, 1);
            width = Math.max(width, Math.max(widthOf(line), Math.round(line.lengthEms() * columnsPerEm)));
        }
        width = Math.min(width, grid.columns - 2);
        int left = 1 + Math.round((grid.columns - width - 2) * panel.anchor().across());
        if (panel.isBoxed()) {
            grid.cover(left - 1, top, width + 2, lines.size(), Theme.PANEL);
        }
        for (int i = 0; i < lines.size(); i++) {
            paintLine(grid, panel, lines.get(i), left, top + i, width);
        }
    }

    private void paintLine(Grid grid, Panel panel, Line line, int left, int row, int width) {
        int ink = Colors.mix(Theme.PANEL, line.isBar() ? Colors.WHITE : line.color(), panel.opacity());
        ink |= line.size().pixels() > TextSize.NORMAL.pixels() ? Grid.BOLD : 0;
        int column = left;
        if (line.isBar()) {
            paintBar(grid, line, left, row, width);
        } else if (line.detail().isEmpty()) {
            column += Math.round(
                    Math.max(width - widthOf(line), 0) * panel.anchor().across());
        }
        for (int i = 0; i < line.prompts().size(); i++) {
            column = 1 + grid.write(column, row, prompts.of(line.prompts().get(i)), Theme.ACCENT | Grid.BOLD);
        }
        int detailLeft = left + width - Grid.widthOf(line.detail());
        grid.write(column, row, line.text(), ink, detailLeft - column);
        grid.write(detailLeft, row, line.detail(), ink);
    }

    private static void paintBar(Grid grid, Line line, int left, int row, int width) {
        int filled = (int) Math.ceil(line.fill() * width);
        if (line.text().isEmpty() && line.detail().isEmpty()) {
            for (int i = 0; i < width; i++) {
                grid.put(left + i, row, '━', i < filled ? line.color() : Theme.TROUGH);
            }
        } else {
            grid.cover(left, row, width, 1, Theme.TROUGH);
            grid.cover(left, row, filled, 1, Colors.mix(line.color(), Theme.PANEL, 0.35f));
        }
    }

    private int widthOf(Line line) {
        int width = Grid.widthOf(line.text());
        for (int i = 0; i < line.prompts().size(); i++) {
            width += prompts.of(line.prompts().get(i)).length() + 1;
        }
        return width + (line.detail().isEmpty() ? 0 : DETAIL_GAP + Grid.widthOf(line.detail()));
    }
}
