package dev.rowlock.jme.canvas;

import dev.rowlock.jme.gpu.Argb;

/** The name of a key, drawn as a key. */
public final class KeyCap {
    /** In canvas units. */
    public static final float HEIGHT = 24;

    private KeyCap() {}

    /** How wide {@link #draw} makes it. */
    public static float width(Canvas canvas, String name) {
        return Math.max(HEIGHT, canvas.measure(name, Style.STRONG) + 14);
    }

    /** Draws it from {@code x}, centred on {@code y}, and returns its width. */
    public static float draw(Canvas canvas, String name, float x, float y, float opacity) {
        float width = width(canvas, name);
        canvas.fill(x, y - HEIGHT / 2, width, HEIGHT, 5, Argb.faded(0xFF1B2240, opacity));
        canvas.fill(x, y - HEIGHT / 2, width, HEIGHT - 3, 5, Argb.faded(0xFF3A4672, opacity));
        canvas.text(name, x + width / 2, y - 1.5f, Canvas.CENTER, Style.STRONG, Argb.faded(Theme.TEXT, opacity));
        return width;
    }
}
