package dev.rowlock.jme.hud;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.sim.frontend.Figure;
import dev.rowlock.sim.frontend.SystemTime;
import dev.rowlock.sim.hud.Argb;
import dev.rowlock.sim.hud.Style;
import dev.rowlock.sim.hud.Theme;
import java.util.List;
import java.util.Locale;

/** A box of labelled figures, which takes as many columns as it needs to fit. An empty one is not drawn. */
public final class FigurePanel {
    private static final float COLUMN = 270;
    private static final float PADDING = 14;
    private static final float HEADING = 40;
    private static final float ROW = 19;

    private final String title;
    private List<Figure> figures = List.of();
    private List<SystemTime> bars = List.of();
    private float longestMicros;

    /** An empty panel. */
    public FigurePanel(String title) {
        this.title = title;
    }

    /** Replaces what it shows. */
    public void show(List<Figure> newFigures) {
        figures = newFigures;
    }

    /** Shows each system's time over a bar. */
    public void showTimes(List<SystemTime> times) {
        bars = times;
        longestMicros =
                (float) times.stream().mapToDouble(SystemTime::micros).max().orElse(0);
        figures = times.stream()
                .map(time -> new Figure(time.system(), String.format(Locale.ROOT, "%.1f µs", time.micros())))
                .toList();
    }

    /** Its height in one column. */
    public float height() {
        return HEADING + figures.size() * ROW + PADDING;
    }

    /** Draws it against the left or right edge, between two heights. */
    public void draw(Canvas canvas, float side, float top, float bottom) {
        if (figures.isEmpty()) {
            return;
        }
        int columns = 1 + (figures.size() - 1) / Math.max(1, (int) ((bottom - top - HEADING - PADDING) / ROW));
        int rows = 1 + (figures.size() - 1) / columns;
        float width = columns * (COLUMN + PADDING) + PADDING;
        float left = 18 + side * (canvas.width() - 36 - width);
        canvas.panel(left, top, width, HEADING + rows * ROW + PADDING);
        canvas.text(title, left + PADDING, top + 22, Canvas.LEFT, Style.CAPTION, Theme.ACCENT);
        for (int i = 0; i < figures.size(); i++) {
            int column = i / rows;
            drawRow(canvas, i, left + PADDING + column * (COLUMN + PADDING), top + HEADING + i % rows * ROW);
        }
    }

    private void drawRow(Canvas canvas, int index, float x, float top) {
        if (index < bars.size() && longestMicros > 0) {
            float length = COLUMN * bars.get(index).micros() / longestMicros;
            canvas.fill(x - 4, top + 1, length + 8, ROW - 2, 3, Argb.alpha(Theme.ACCENT, 0.16f));
        }
        Figure figure = figures.get(index);
        float y = top + ROW / 2;
        float used = canvas.clipped(figure.label(), x, y, Canvas.LEFT, 0.7f * COLUMN, Style.SMALL, Theme.MUTED);
        canvas.clipped(figure.value(), x + COLUMN, y, Canvas.RIGHT, COLUMN - used - 8, Style.STRONG, Theme.TEXT);
    }
}
