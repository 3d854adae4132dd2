package dev.rowlock.sim.hud;

/** The name of a key, drawn as a key. */
public final class KeyCap {
    /** In surface units. */
    public static final float HEIGHT = 24;

    static final int FACE = 0xFF3A4672;

    private KeyCap() {}

    /** How wide {@link #draw} makes it. */
    public static float width(Surface surface, String name) {
        return Math.max(HEIGHT, surface.measure(name, Style.STRONG) + 14);
    }

    /** Draws it from {@code x}, centred on {@code y}, and returns its width. */
    public static float draw(Surface surface, String name, float x, float y, float opacity) {
        float width = width(surface, name);
        surface.fill(x, y - HEIGHT / 2, width, HEIGHT, 5, Argb.faded(0xFF1B2240, opacity));
        surface.fill(x, y - HEIGHT / 2, width, HEIGHT - 3, 5, Argb.faded(FACE, opacity));
        surface.text(name, x + width / 2, y - 1.5f, Surface.CENTER, Style.STRONG, Argb.faded(Theme.TEXT, opacity));
        return width;
    }
}
