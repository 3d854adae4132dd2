package dev.rowlock.cli.image;

import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Panel.Anchor;
import dev.rowlock.sim.scene.View;
import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** Lays out and paints a view's panels, in the pixels of a view 720 high. */
final class HudPainter {
    static final int BOX = 0x10132A;

    private static final float MARGIN = 16;
    private static final float PADDING = 11;
    private static final float LINE_GAP = 5;
    private static final float PANEL_GAP = 8;
    private static final float THIN_BAR = 5;
    private static final float BAR_INSET = 7;

    private final Canvas canvas;
    private final Keycaps keycaps;
    private final float width;
    private final float height;

    HudPainter(Canvas canvas) {
        this.canvas = canvas;
        keycaps = new Keycaps(canvas);
        width = canvas.width / canvas.textScale;
        height = canvas.height / canvas.textScale;
    }

    void paint(View view) {
        canvas.graphics.scale(canvas.textScale, canvas.textScale);
        if (!view.cards().isEmpty()) {
            canvas.fill(new Rectangle2D.Float(0, 0, width, height), Canvas.INK, 0.6f);
        }
        for (Anchor anchor : Anchor.values()) {
            float bottom = paintStack(
                    anchor,
                    view.panels().stream()
                            .filter(panel -> panel.anchor() == anchor)
                            .toList());
            if (anchor == Anchor.CENTRE) {
                new CardPainter(canvas, keycaps).paint(view.cards(), width, bottom);
            }
        }
    }

    /** Returns the y below the last panel. */
    private float paintStack(Anchor anchor, List<Panel> panels) {
        float total = (float) panels.stream()
                        .mapToDouble(panel -> heightOf(panel) + PANEL_GAP)
                        .sum()
                - PANEL_GAP;
        float top = MARGIN + anchor.down() * (height - 2 * MARGIN - total);
        for (Panel panel : panels) {
            paint(panel, top);
            top += heightOf(panel) + PANEL_GAP;
        }
        return top;
    }

    private void paint(Panel panel, float top) {
        float inner =
                (float) panel.lines().stream().mapToDouble(this::widthOf).max().orElse(0);
        float left = MARGIN + panel.anchor().across() * (width - 2 * MARGIN - 2 * PADDING - inner);
        if (panel.isBoxed()) {
            Shape box = new RoundRectangle2D.Float(left, top, inner + 2 * PADDING, heightOf(panel), 14, 14);
            canvas.fill(box, BOX, 0.82f * panel.opacity());
            canvas.stroke(box, 1, Colors.MUTED, 0.25f * panel.opacity());
        }
        float y = top + PADDING;
        for (Line line : panel.lines()) {
            paint(panel, line, new Rectangle2D.Float(left + PADDING, y, inner, heightOf(line)));
            y += heightOf(line) + LINE_GAP;
        }
    }

    private void paint(Panel panel, Line line, Rectangle2D.Float area) {
        float opacity = panel.opacity();
        float inset = line.isBar() ? BAR_INSET : 0;
        if (line.isBar()) {
            paintBar(line, area, opacity);
        }
        boolean isAligned = line.detail().isEmpty() && !line.isBar();
        float left = area.x + (isAligned ? panel.anchor().across() * (area.width - widthOf(line)) : inset);
        float middle = area.y + area.height / 2;
        keycaps.paint(line.prompts(), left, middle, opacity);
        int color = line.isBar() ? Colors.WHITE : line.color();
        canvas.write(line.text(), fontOf(line), left + keycaps.widthOf(line.prompts()), middle, color, opacity);
        float detailLeft = area.x + area.width - inset - canvas.widthOf(line.detail(), fontOf(line));
        canvas.write(line.detail(), fontOf(line), detailLeft, middle, color, opacity);
    }

    private void paintBar(Line line, Rectangle2D.Float area, float opacity) {
        float round = Math.min(area.height, 8);
        float filled = area.width * line.fill();
        canvas.fill(
                new RoundRectangle2D.Float(area.x, area.y, area.width, area.height, round, round), 0x2A3050, opacity);
        canvas.fill(
                new RoundRectangle2D.Float(area.x, area.y, filled, area.height, round, round), line.color(), opacity);
        canvas.fill(
                new RoundRectangle2D.Float(area.x, area.y, filled, area.height / 2, round, round),
                Colors.WHITE,
                0.12f * opacity);
    }

    private float widthOf(Line line) {
        float content = keycaps.widthOf(line.prompts()) + canvas.widthOf(line.text(), fontOf(line));
        if (!line.detail().isEmpty()) {
            content += line.size().pixels() + canvas.widthOf(line.detail(), fontOf(line));
        }
        return line.isBar()
                ? Math.max(
                        content + 2 * BAR_INSET, line.lengthEms() * line.size().pixels())
                : content;
    }

    private static float heightOf(Panel panel) {
        return (float) panel.lines().stream()
                        .mapToDouble(line -> heightOf(line) + LINE_GAP)
                        .sum()
                - LINE_GAP
                + 2 * PADDING;
    }

    private static float heightOf(Line line) {
        if (line.isBar()) {
            return line.text().isEmpty() && line.detail().isEmpty()
                    ? THIN_BAR
                    : 1.45f * line.size().pixels();
        }
        return Math.max(1.15f * line.size().pixels(), line.prompts().isEmpty() ? 0 : Keycaps.HEIGHT);
    }

    private static Font fontOf(Line line) {
        return Canvas.font(0.92f * line.size().pixels(), true);
    }
}
