package dev.rowlock.cli.image;

import dev.rowlock.sim.hud.Style;
import dev.rowlock.sim.hud.Surface;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.look.Outline;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Shape;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** The canvas as the HUD sees it. Its units are the canvas's own, under whatever scale has been set. */
final class Overlay implements Surface {
    private static final int BLUR_STEPS = 10;

    private final Canvas canvas;

    Overlay(Canvas canvas) {
        this.canvas = canvas;
    }

    @Override
    public void gradient(float x, float y, float width, float height, float radius, int left, int right) {
        canvas.graphics.setPaint(new GradientPaint(
                x, y, Canvas.color(left, alpha(left)), x + width, y, Canvas.color(right, alpha(right))));
        canvas.graphics.fill(box(x, y, width, height, radius, 0));
    }

    @Override
    public void outline(float x, float y, float width, float height, float radius, float thickness, int color) {
        canvas.stroke(box(x, y, width, height, radius, -thickness / 2), thickness, color, alpha(color));
    }

    @Override
    public void blur(float x, float y, float width, float height, float radius, float spread, int color) {
        for (int step = 0; step < BLUR_STEPS; step++) {
            float growth = spread * (1.6f * step / BLUR_STEPS - 0.8f);
            canvas.fill(box(x, y, width, height, radius, growth), color, alpha(color) / BLUR_STEPS);
        }
    }

    @Override
    public void arrow(float x, float y, float reach, int color) {
        fill(List.of(Outline.polygon(3, 1)), x, y, reach, color);
    }

    @Override
    public void layer(Icon.Layer layer, float x, float y, float reach, int color) {
        fill(layer.outlines(), x, y, reach, color);
    }

    @Override
    public void write(CharSequence text, int start, int end, float left, float y, Style style, int color) {
        if (start < end) {
            var layout = new TextLayout(
                    text.subSequence(start, end).toString(), font(style), canvas.graphics.getFontRenderContext());
            Shape letters = layout.getOutline(AffineTransform.getTranslateInstance(left, y + 0.36 * style.size()));
            canvas.fill(letters, color, alpha(color));
        }
    }

    @Override
    public float measure(CharSequence text, int start, int end, Style style) {
        return canvas.widthOf(text.subSequence(start, end), font(style));
    }

    @Override
    public int pieceEnd(CharSequence text, int start) {
        return start + Character.charCount(Character.codePointAt(text, start));
    }

    private void fill(List<Outline> outlines, float x, float y, float reach, int color) {
        var path = new Path2D.Float();
        for (Outline outline : outlines) {
            path.moveTo(outline.corners().get(0).x(), outline.corners().get(0).y());
            outline.corners().forEach(corner -> path.lineTo(corner.x(), corner.y()));
            path.closePath();
        }
        canvas.fill(path.createTransformedShape(new AffineTransform(reach, 0, 0, reach, x, y)), color, alpha(color));
    }

    private static Shape box(float x, float y, float width, float height, float radius, float growth) {
        float arc = 2 * Math.max(Math.min(radius, Math.min(width, height) / 2) + growth, 0);
        return new RoundRectangle2D.Float(x - growth, y - growth, width + 2 * growth, height + 2 * growth, arc, arc);
    }

    private static Font font(Style style) {
        return Canvas.font(style.size(), style.bold());
    }

    private static float alpha(int color) {
        return (color >>> 24) / 255f;
    }
}
