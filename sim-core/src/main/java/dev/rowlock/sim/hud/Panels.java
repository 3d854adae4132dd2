package dev.rowlock.sim.hud;

import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Panel.Anchor;
import dev.rowlock.sim.scene.TextSize;
import java.util.List;

/** Lays out and draws one view's panels. */
final class Panels {
    static final float MARGIN = 18;
    static final float GAP = 8;

    private static final float PADDING = 12;
    private static final float THIN_BAR = 12;
    /** A panel at the side takes a third of the view at most, or this much of a narrow one, whatever names it holds. */
    private static final float SIDE_ROOM = 320;

    private final Surface surface;
    private final Prompts prompts;
    private final Slots slots;

    Panels(Surface surface, Prompts prompts) {
        this.surface = surface;
        this.prompts = prompts;
        slots = new Slots(surface, prompts);
    }

    /** The height of the panels at one anchor, stacked. */
    float height(List<Panel> panels, Anchor anchor) {
        float height = 0;
        for (int i = 0; i < panels.size(); i++) {
            height += panels.get(i).anchor() == anchor ? height(panels.get(i)) + GAP : 0;
        }
        return Math.max(0, height - GAP);
    }

    /** Where the panels at one anchor begin in a view. */
    float top(List<Panel> panels, Anchor anchor, float viewTop, float viewHeight) {
        return viewTop + MARGIN + anchor.down() * (viewHeight - 2 * MARGIN - height(panels, anchor));
    }

    void draw(List<Panel> panels, Anchor anchor, float viewLeft, float viewWidth, float top, PanelFade fade) {
        float room = anchor.across() == 0.5f ? viewWidth - 2 * MARGIN : Math.max(viewWidth / 3, SIDE_ROOM);
        float y = top;
        fade.clear();
        for (int i = 0; i < panels.size(); i++) {
            Panel panel = panels.get(i);
            if (panel.anchor() == anchor) {
                float width = width(panel, room);
                float left = viewLeft + MARGIN + anchor.across() * (viewWidth - 2 * MARGIN - width);
                draw(panel, left, y, width, panel.opacity() * fade.opacity());
                fade.include(left, y, width, height(panel));
                y += height(panel) + GAP;
            }
        }
    }

    /** The height of a panel's lines, when the long ones are broken to fit a width. */
    float wrappedHeight(Panel panel, float room) {
        float height = Slots.height(panel.slots());
        for (int i = 0; i < panel.lines().size(); i++) {
            height += wrappedHeight(panel.lines().get(i), room);
        }
        return height;
    }

    /** Draws as many of a panel's lines as fit into a box. An empty line is a small gap. */
    void drawWrapped(Panel panel, float left, float top, float width, float height) {
        float y = top;
        for (int i = 0; i < panel.lines().size(); i++) {
            Line line = panel.lines().get(i);
            float next = y + wrappedHeight(line, width);
            if (next > top + height) {
                return;
            } else if (isProse(line)) {
                surface.paragraph(line.text(), left, y, Surface.LEFT, width, prose(line), Argb.BLACK | line.color());
            } else {
                drawLine(panel, line, left, y, width, 1);
            }
            y = next;
        }
        if (y + Slots.height(panel.slots()) <= top + height) {
            slots.draw(panel.slots(), left, y, 1);
        }
    }

    private void draw(Panel panel, float left, float top, float width, float opacity) {
        if (panel.isBoxed()) {
            surface.fill(left, top, width, height(panel), 10, Argb.faded(Theme.PANEL, 0.82f * opacity));
            surface.outline(left, top, width, height(panel), 10, 1, Argb.faded(Theme.LINE, 0.8f * opacity));
        }
        float x = left + padding(panel);
        float y = top + padding(panel);
        float room = width - 2 * padding(panel);
        for (int i = 0; i < panel.lines().size(); i++) {
            Line line = panel.lines().get(i);
            drawLine(panel, line, x, y, room, opacity);
            y += height(line);
        }
        slots.draw(panel.slots(), x + panel.anchor().across() * (room - Slots.width(panel.slots())), y, opacity);
    }

    private void drawLine(Panel panel, Line line, float x, float y, float room, float opacity) {
        float middle = y + height(line) / 2;
        if (line.isBar()) {
            drawBar(line, x, y + 2, room, height(line) - 4, opacity);
            drawWords(line, x + GAP, middle, room - 2 * GAP, Argb.alpha(Argb.WHITE, opacity));
        } else {
            float indent = line.detail().isEmpty() ? panel.anchor().across() * Math.max(room - width(line), 0) : 0;
            drawWords(line, x + indent, middle, room, Argb.alpha(line.color(), opacity));
        }
    }

    private float wrappedHeight(Line line, float room) {
        float height =
                isProse(line) ? surface.paragraph(line.text(), 0, 0, Surface.LEFT, room, prose(line), 0) : height(line);
        return Math.max(height, GAP) + 2;
    }

    private static boolean isProse(Line line) {
        return !line.isBar() && line.detail().isEmpty() && line.prompts().isEmpty();
    }

    private static Style prose(Line line) {
        return line.size() == TextSize.SMALL ? Style.SMALL : style(line);
    }

    private void drawBar(Line line, float x, float y, float width, float height, float opacity) {
        int color = Argb.alpha(line.color(), opacity);
        int dark = color & Argb.BLACK;
        boolean isThin = height < THIN_BAR;
        float filled = line.fill() * (width - 2);
        surface.fill(x, y, width, height, 5, Argb.faded(Argb.mix(color, dark, 0.86f), 0.9f));
        int from = Argb.mix(color, dark, isThin ? 0.3f : 0.55f);
        surface.gradient(x + 1, y + 1, filled, height - 2, 4, from, Argb.mix(color, dark, isThin ? 0 : 0.2f));
        surface.fill(x + 3, y + 2, filled - 4, (height - 4) * 0.42f, 3, Argb.alpha(Argb.WHITE, 0.12f * opacity));
        surface.outline(x, y, width, height, 5, 1, Argb.faded(color, 0.35f));
    }

    private void drawWords(Line line, float left, float middle, float room, int color) {
        float x = left;
        for (int i = 0; i < line.prompts().size(); i++) {
            String key = key(line, i);
            x += key.isEmpty() ? 0 : KeyCap.draw(surface, key, x, middle, (color >>> 24) / 255f) + GAP / 2;
        }
        x += x > left ? GAP / 2 : 0;
        // One unit more, so that rounding does not clip a line that the panel was measured to hold.
        float textRoom = left + room - x - detailWidth(line) + 1;
        surface.shadowed(line.text(), x, middle, Surface.LEFT, textRoom, style(line), color);
        surface.shadowed(line.detail(), left + room, middle, Surface.RIGHT, style(line), color);
    }

    private float width(Panel panel, float most) {
        float width = 0;
        for (int i = 0; i < panel.lines().size(); i++) {
            Line line = panel.lines().get(i);
            float barLength = line.lengthEms() * line.size().pixels();
            width = Math.max(width, line.isBar() ? Math.max(barLength, width(line) + 2 * GAP) : width(line));
        }
        return Math.max(Math.min(width, most - 2 * padding(panel)), Slots.width(panel.slots())) + 2 * padding(panel);
    }

    private float width(Line line) {
        float keys = 0;
        for (int i = 0; i < line.prompts().size(); i++) {
            String key = key(line, i);
            keys += key.isEmpty() ? 0 : KeyCap.width(surface, key) + GAP / 2;
        }
        return keys + (keys > 0 ? GAP / 2 : 0) + surface.measure(line.text(), style(line)) + detailWidth(line);
    }

    private float detailWidth(Line line) {
        return line.detail().isEmpty() ? 0 : 2 * GAP + surface.measure(line.detail(), style(line));
    }

    /** The name on a line's key cap, or nothing if it would repeat the one before. */
    private String key(Line line, int index) {
        String key = prompts.key(line.prompts().get(index));
        return index > 0 && key.equals(prompts.key(line.prompts().get(index - 1))) ? "" : key;
    }

    private static float height(Panel panel) {
        float height = 2 * padding(panel) + Slots.height(panel.slots());
        for (int i = 0; i < panel.lines().size(); i++) {
            height += height(panel.lines().get(i));
        }
        return height;
    }

    private static float height(Line line) {
        if (line.isBar()) {
            return line.text().isEmpty() && line.detail().isEmpty()
                    ? THIN_BAR
                    : style(line).lineHeight() + 7;
        }
        return Math.max(style(line).lineHeight(), line.prompts().isEmpty() ? 0 : KeyCap.HEIGHT + 4);
    }

    private static float padding(Panel panel) {
        return panel.isBoxed() ? PADDING : 0;
    }

    private static Style style(Line line) {
        return Style.of(line.size());
    }
}
