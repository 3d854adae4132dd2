package dev.rowlock.sim.hud;

import dev.rowlock.sim.look.Icon;

/** Something flat to draw on, in units that run right and down, of which a view has about 720 from top to bottom. Colours are {@code 0xAARRGGBB}. */
public interface Surface {
    /** Text starts at the given x. */
    float LEFT = 0;

    /** Text is centred on the given x. */
    float CENTER = 0.5f;

    /** Text ends at the given x. */
    float RIGHT = 1;

    /** A filled box with rounded corners, whose colour changes from left to right. */
    void gradient(float x, float y, float width, float height, float radius, int left, int right);

    /** A line just inside the edge of a box. */
    void outline(float x, float y, float width, float height, float radius, float thickness, int color);

    /** A box whose edge fades out over a distance: a shadow or a glow. */
    void blur(float x, float y, float width, float height, float radius, float spread, int color);

    /** A triangle around a point, which points right if {@code reach} is positive and left if not. */
    void arrow(float x, float y, float reach, int color);

    /** One layer of an icon, around a point, with so many units to each of the icon's own. */
    void layer(Icon.Layer layer, float x, float y, float reach, int color);

    /** Part of a text on one line, from a left end, with its capitals centred on {@code y}. */
    void write(CharSequence text, int start, int end, float left, float y, Style style, int color);

    /** The width of part of a text. */
    float measure(CharSequence text, int start, int end, Style style);

    /** The end of the smallest piece that starts at an index and that a line must not be broken inside. */
    int pieceEnd(CharSequence text, int start);

    /** A filled box with rounded corners. */
    default void fill(float x, float y, float width, float height, float radius, int color) {
        gradient(x, y, width, height, radius, color, color);
    }

    /** The box that menus and overlays stand on. */
    default void panel(float x, float y, float width, float height) {
        fill(x, y, width, height, 10, Argb.alpha(Theme.PANEL, 0.97f));
        outline(x, y, width, height, 10, 1, Theme.LINE);
    }

    /** An icon around a point, in a tint whose alpha fades all of it. */
    default void icon(Icon icon, float x, float y, float reach, int tint) {
        for (int i = 0; i < icon.layers().size(); i++) {
            Icon.Layer layer = icon.layers().get(i);
            layer(layer, x, y, reach, (tint & Argb.BLACK) | layer.colorIn(tint));
        }
    }

    /** The width of a line of text. */
    default float measure(CharSequence text, Style style) {
        return measure(text, 0, text.length(), style);
    }

    /** A line of text whose capitals are centred on {@code y}. Returns its width. */
    default float text(CharSequence text, float x, float y, float align, Style style, int color) {
        return line(text, 0, text.length(), x, y, align, style, color);
    }

    /** As {@link #text}, over a shadow that keeps it legible on anything. */
    default void shadowed(CharSequence text, float x, float y, float align, Style style, int color) {
        shadowed(text, x, y, align, Float.MAX_VALUE, style, color);
    }

    /** As {@link #clipped}, over a shadow. */
    default void shadowed(CharSequence text, float x, float y, float align, float room, Style style, int color) {
        float drop = Math.max(1, style.size() / 14);
        clipped(text, x + drop / 2, y + drop, align, room, style, Argb.faded(color & Argb.BLACK, 0.8f));
        clipped(text, x, y, align, room, style, color);
    }

    /** A line of text that ends in an ellipsis if it is wider than the room for it. Returns its width. */
    default float clipped(CharSequence text, float x, float y, float align, float room, Style style, int color) {
        if (text.isEmpty() || measure(text, style) <= room) {
            return text(text, x, y, align, style, color);
        }
        int end = fit(text, 0, room - measure("…", style), style);
        float left = x - align * room;
        float width = line(text, 0, end, left, y, LEFT, style, color);
        return width + text("…", left + width, y, LEFT, style, color);
    }

    /** Text broken into lines, from {@code top} down. Returns its height; a clear colour only measures. */
    default float paragraph(CharSequence text, float x, float top, float align, float room, Style style, int color) {
        float lineHeight = style.lineHeight();
        float y = top;
        int start = 0;
        while (start < text.length()) {
            int end = lineEnd(text, start, fit(text, start, room, style));
            if (color != 0) {
                line(text, start, end, x, y + lineHeight / 2, align, style, color);
            }
            y += lineHeight;
            start = end < text.length() && Character.isWhitespace(text.charAt(end)) ? end + 1 : end;
        }
        return y - top;
    }

    private float line(CharSequence text, int start, int end, float x, float y, float align, Style style, int color) {
        float width = measure(text, start, end, style);
        write(text, start, end, x - align * width, y, style, color);
        return width;
    }

    /** The end of the most text that fits, which is at least a letter. Only a first piece that is too wide is cut. */
    private int fit(CharSequence text, int start, float room, Style style) {
        int end = pieceEnd(text, start);
        float used = measure(text, start, end, style);
        if (used > room) {
            int first = Character.offsetByCodePoints(text, start, 1);
            while (end > first && measure(text, start, end, style) > room) {
                end = Character.offsetByCodePoints(text, end, -1);
            }
            return end;
        }
        while (end < text.length()) {
            int next = pieceEnd(text, end);
            used += measure(text, end, next, style);
            if (used > room) {
                break;
            }
            end = next;
        }
        return end;
    }

    private static int lineEnd(CharSequence text, int start, int fitting) {
        int space = fitting;
        for (int i = start; i <= fitting; i++) {
            if (i == text.length() || text.charAt(i) == '\n') {
                return i;
            }
            space = text.charAt(i) == ' ' && i > start ? i : space;
        }
        return space;
    }
}
