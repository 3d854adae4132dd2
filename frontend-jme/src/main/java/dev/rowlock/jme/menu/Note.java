package dev.rowlock.jme.menu;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.sim.hud.Style;
import dev.rowlock.sim.hud.Theme;

/** Something to read, which the focus passes over. */
public final class Note extends Control {
    private final String label;
    private final Painter painter;

    /** A note of a height that paints itself. */
    public Note(String label, float height, Painter painter) {
        super(height);
        this.label = label;
        this.painter = painter;
    }

    /** Sentences, with room for so many lines. */
    public static Note prose(String text, int lines) {
        return new Note(
                text,
                lines * Style.BODY.lineHeight() + 16,
                (canvas, x, y, width, height) ->
                        canvas.paragraph(text, x, y, Canvas.LEFT, width, Style.BODY, Theme.MUTED));
    }

    /** A little empty room. */
    public static Note gap() {
        return new Note("", 14, (canvas, x, y, width, height) -> {});
    }

    /** A heading over the rows that follow. */
    public static Note caption(String text) {
        return new Note(
                text,
                32,
                (canvas, x, y, width, height) ->
                        canvas.clipped(text, x + 2, y + 17, Canvas.LEFT, width, Style.CAPTION, Theme.ACCENT));
    }

    /** A label and its value, on one quiet line. */
    public static Note figure(String label, String value) {
        return new Note(label, 26, (canvas, x, y, width, height) -> {
            canvas.clipped(label, x + 2, y + 12, Canvas.LEFT, 140, Style.SMALL, Theme.MUTED);
            canvas.clipped(value, x + 150, y + 12, Canvas.LEFT, width - 150, Style.SMALL, Theme.TEXT);
        });
    }

    /** A line of a list, with a dot in a colour and some quieter words at its right end. */
    public static Note entry(String label, String detail, int color) {
        return new Note(label, 40, (canvas, x, y, width, height) -> {
            float middle = y + height / 2;
            canvas.fill(x, y, width, height, 8, Theme.PANEL);
            canvas.fill(x + PADDING, middle - 6, 12, 12, 6, color);
            float used = canvas.text(detail, x + width - PADDING, middle, Canvas.RIGHT, Style.SMALL, Theme.MUTED);
            canvas.clipped(label, x + 42, middle, Canvas.LEFT, width - used - 70, Style.LABEL, Theme.TEXT);
        });
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    protected boolean takesFocus() {
        return false;
    }

    @Override
    protected void paint(Canvas canvas) {
        painter.paint(canvas, x, y, width, height);
    }

    /** Draws a note within its edges. */
    @FunctionalInterface
    public interface Painter {
        /** It runs in every frame, so it should not allocate. */
        void paint(Canvas canvas, float x, float y, float width, float height);
    }
}
