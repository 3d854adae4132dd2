package dev.rowlock.jme.canvas;

import com.jme3.material.Material;
import com.jme3.math.Vector2f;
import dev.rowlock.jme.canvas.Glyphs.Glyph;
import dev.rowlock.jme.gpu.Argb;
import dev.rowlock.jme.gpu.Gpu;
import dev.rowlock.jme.gpu.VertexBatch;

/**
 * Boxes and text in one draw call. Its units run right and down from the top left corner, and scale with the
 * window, which always spans at least 960 by 720 of them. Colours are {@code 0xAARRGGBB}.
 */
public final class Canvas {
    /** Text starts at the given x. */
    public static final float LEFT = 0;

    /** Text is centred on the given x. */
    public static final float CENTER = 0.5f;

    /** Text ends at the given x. */
    public static final float RIGHT = 1;

    private static final float MIN_WIDTH = 960;
    private static final float MIN_HEIGHT = 720;
    private static final float BASELINE_BELOW_MIDDLE = 0.36f;
    private static final String ELLIPSIS = "…";

    private final Vector2f pixels = new Vector2f(MIN_WIDTH, MIN_HEIGHT);
    private final VertexBatch batch;
    private final Glyphs glyphs;
    private float scale = 1;

    /** A canvas that awaits its first {@link #resize}. */
    public Canvas(Gpu gpu) {
        Material material = gpu.material("Canvas");
        batch = VertexBatch.ofQuads(gpu, material);
        glyphs = new Glyphs(batch::flush);
        material.setVector2("Pixels", pixels);
        material.setTexture("Glyphs", glyphs.texture());
    }

    /** Pixels in a unit, in a window of this size. */
    public static float scaleFor(int widthPixels, int heightPixels) {
        return Math.min(widthPixels / MIN_WIDTH, heightPixels / MIN_HEIGHT);
    }

    /** Follows the window's size. */
    public void resize(int widthPixels, int heightPixels) {
        pixels.set(widthPixels, heightPixels);
        zoom(1);
    }

    /** Makes units larger or smaller than usual by a factor, for what is added next. */
    public void zoom(float factor) {
        scale = factor * scaleFor((int) pixels.x, (int) pixels.y);
    }

    /** The window's width in units. */
    public float width() {
        return pixels.x / scale;
    }

    /** The window's height in units. */
    public float height() {
        return pixels.y / scale;
    }

    /** Draws all that was added since the last call. */
    public void flush() {
        batch.flush();
    }

    /** A filled box with rounded corners. */
    public void fill(float x, float y, float width, float height, float radius, int color) {
        box(x, y, width, height, radius, 0, color, color);
    }

    /** A filled box whose colour changes from left to right. */
    public void gradient(float x, float y, float width, float height, float radius, int left, int right) {
        box(x, y, width, height, radius, 0, left, right);
    }

    /** A line just inside the edge of a box. */
    public void outline(float x, float y, float width, float height, float radius, float thickness, int color) {
        box(x, y, width, height, radius, Math.max(1, Math.round(thickness * scale)), color, color);
    }

    /** A box whose edge fades out over a distance: a shadow or a glow. */
    public void blur(float x, float y, float width, float height, float radius, float spread, int color) {
        box(x, y, width, height, radius, -spread * scale, color, color);
    }

    /** The box that menus and overlays stand on. */
    public void panel(float x, float y, float width, float height) {
        fill(x, y, width, height, 10, Argb.alpha(Theme.PANEL, 0.97f));
        outline(x, y, width, height, 10, 1, Theme.LINE);
    }

    /** A triangle around a point, which points right if {@code reach} is positive and left if not. */
    public void arrow(float x, float y, float reach, int color) {
        float tip = reach * scale;
        for (int corner = 0; corner < 4; corner++) {
            float along = corner == 1 || corner == 2 ? 1.5f : -1.5f;
            float across = corner < 2 ? -1.5f : 1.5f;
            float size = Math.abs(tip);
            batch.add(x * scale + along * tip, y * scale + across * size, 0, 0, along, across, -2, size, color);
        }
    }

    /** The width of a line of text. */
    public float measure(CharSequence text, Style style) {
        return measure(text, 0, text.length(), style);
    }

    /** A line of text whose capitals are centred on {@code y}. Returns its width. */
    public float text(CharSequence text, float x, float y, float align, Style style, int color) {
        return line(text, 0, text.length(), x, y, align, style, color);
    }

    /** As {@link #text}, over a shadow that keeps it legible on anything. */
    public void shadowed(CharSequence text, float x, float y, float align, Style style, int color) {
        float drop = Math.max(1, style.size() / 14);
        text(text, x + drop / 2, y + drop, align, style, Argb.faded(color & Argb.BLACK, 0.8f));
        text(text, x, y, align, style, color);
    }

    /** A line of text that ends in an ellipsis if it is wider than the room for it. Returns its width. */
    public float clipped(CharSequence text, float x, float y, float align, float room, Style style, int color) {
        if (measure(text, style) <= room) {
            return text(text, x, y, align, style, color);
        }
        int end = fit(text, 0, room - measure(ELLIPSIS, style), style);
        float left = x - align * room;
        float width = line(text, 0, end, left, y, LEFT, style, color);
        return width + text(ELLIPSIS, left + width, y, LEFT, style, color);
    }

    /** Text broken into lines, from {@code top} down. Returns its height; a clear colour only measures. */
    public float paragraph(CharSequence text, float x, float top, float align, float room, Style style, int color) {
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

    /** The end of the most text that fits, which is at least one piece. */
    private int fit(CharSequence text, int start, float room, Style style) {
        int end = glyphs.pieceEnd(text, start, text.length());
        float used = measure(text, start, end, style);
        while (end < text.length()) {
            int next = glyphs.pieceEnd(text, end, text.length());
            used += measure(text, end, next, style);
            if (used > room) {
                break;
            }
            end = next;
        }
        return end;
    }

    private float measure(CharSequence text, int start, int end, Style style) {
        float width = 0;
        int next;
        for (int i = start; i < end; i = next) {
            next = glyphs.pieceEnd(text, i, end);
            Glyph glyph = glyphs.of(text, i, next, Math.round(style.size() * scale), style.bold());
            width += glyph.advance() / scale + style.tracking() * style.size();
        }
        return width;
    }

    private float line(CharSequence text, int start, int end, float x, float y, float align, Style style, int color) {
        float width = measure(text, start, end, style);
        float pen = Math.round((x - align * width) * scale);
        int baseline = Math.round((y + BASELINE_BELOW_MIDDLE * style.size()) * scale);
        int next;
        for (int i = start; i < end; i = next) {
            next = glyphs.pieceEnd(text, i, end);
            Glyph glyph = glyphs.of(text, i, next, Math.round(style.size() * scale), style.bold());
            glyph(glyph, pen + glyph.left(), baseline + glyph.top(), color);
            pen += glyph.advance() + style.tracking() * style.size() * scale;
        }
        return width;
    }

    private void glyph(Glyph glyph, float left, int top, int color) {
        for (int corner = 0; corner < 4; corner++) {
            int right = corner == 1 || corner == 2 ? glyph.width() : 0;
            int down = corner < 2 ? 0 : glyph.height();
            float s = (glyph.x() + right) / (float) Glyphs.ATLAS_PIXELS;
            float t = (glyph.y() + down) / (float) Glyphs.ATLAS_PIXELS;
            batch.add(left + right, top + down, 0, 0, s, t, -1, 0, color);
        }
    }

    // Canvas.frag says what `edge` means.
    private void box(float x, float y, float width, float height, float radius, float edge, int left, int right) {
        if (width <= 0 || height <= 0) {
            return;
        }
        float halfWidth = Math.round(width * scale) / 2f;
        float halfHeight = Math.round(height * scale) / 2f;
        float centerX = Math.round(x * scale) + halfWidth;
        float centerY = Math.round(y * scale) + halfHeight;
        float round = Math.min(radius * scale, Math.min(halfWidth, halfHeight));
        float margin = Math.max(0, -edge);
        for (int corner = 0; corner < 4; corner++) {
            boolean isRight = corner == 1 || corner == 2;
            float s = (isRight ? 1 : -1) * (halfWidth + margin);
            float t = (corner < 2 ? -1 : 1) * (halfHeight + margin);
            batch.add(centerX + s, centerY + t, round, edge, s, t, halfWidth, halfHeight, isRight ? right : left);
        }
    }
}
