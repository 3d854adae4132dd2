package dev.rowlock.jme.canvas;

import com.jme3.material.Material;
import com.jme3.math.Vector2f;
import dev.rowlock.jme.canvas.Glyphs.Glyph;
import dev.rowlock.jme.gpu.Gpu;
import dev.rowlock.jme.gpu.VertexBatch;
import dev.rowlock.sim.hud.Style;
import dev.rowlock.sim.hud.Surface;
import dev.rowlock.sim.look.Icon;

/**
 * Boxes, icons and text in one draw call. Its units run right and down from the top left corner, and scale with the
 * window, which always spans at least 960 by 720 of them.
 */
public final class Canvas implements Surface {
    private static final float MIN_WIDTH = 960;
    private static final float MIN_HEIGHT = 720;
    private static final float BASELINE_BELOW_MIDDLE = 0.36f;

    private final Vector2f pixels = new Vector2f(MIN_WIDTH, MIN_HEIGHT);
    private final VertexBatch batch;
    private final Glyphs glyphs;
    private final Pieces pieces = new Pieces();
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

    @Override
    public void gradient(float x, float y, float width, float height, float radius, int left, int right) {
        box(x, y, width, height, radius, 0, left, right);
    }

    @Override
    public void outline(float x, float y, float width, float height, float radius, float thickness, int color) {
        box(x, y, width, height, radius, Math.max(1, Math.round(thickness * scale)), color, color);
    }

    @Override
    public void blur(float x, float y, float width, float height, float radius, float spread, int color) {
        box(x, y, width, height, radius, -spread * scale, color, color);
    }

    @Override
    public void arrow(float x, float y, float reach, int color) {
        float tip = reach * scale;
        for (int corner = 0; corner < 4; corner++) {
            float along = corner == 1 || corner == 2 ? 1.5f : -1.5f;
            float across = corner < 2 ? -1.5f : 1.5f;
            float size = Math.abs(tip);
            batch.add(x * scale + along * tip, y * scale + across * size, 0, 0, along, across, -2, size, color);
        }
    }

    @Override
    public void layer(Icon.Layer layer, float x, float y, float reach, int color) {
        Glyph glyph = glyphs.of(layer, Math.round(reach * scale));
        glyph(glyph, Math.round(x * scale) + glyph.left(), Math.round(y * scale) + glyph.top(), color);
    }

    @Override
    public int pieceEnd(CharSequence text, int start) {
        return pieces.end(text, start, text.length());
    }

    @Override
    public float measure(CharSequence text, int start, int end, Style style) {
        float width = 0;
        int next;
        for (int i = start; i < end; i = next) {
            next = pieces.end(text, i, end);
            Glyph glyph = glyphs.of(text, i, next, Math.round(style.size() * scale), style.bold());
            width += glyph.advance() / scale + style.tracking() * style.size();
        }
        return width;
    }

    @Override
    public void write(CharSequence text, int start, int end, float left, float y, Style style, int color) {
        float pen = Math.round(left * scale);
        int baseline = Math.round((y + BASELINE_BELOW_MIDDLE * style.size()) * scale);
        int next;
        for (int i = start; i < end; i = next) {
            next = pieces.end(text, i, end);
            Glyph glyph = glyphs.of(text, i, next, Math.round(style.size() * scale), style.bold());
            glyph(glyph, pen + glyph.left(), baseline + glyph.top(), color);
            pen += glyph.advance() + style.tracking() * style.size() * scale;
        }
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
