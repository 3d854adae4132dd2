package dev.rowlock.cli.image;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.sim.look.Colors;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** A picture being painted, with smooth shapes and text, and with the blending of light that Java2D lacks. */
final class Canvas {
    static final int INK = 0x0A0C18;

    private static final float DESIGN_WIDTH = 800;
    private static final float DESIGN_HEIGHT = 720;

    final int width;
    final int height;
    final Graphics2D graphics;

    /** The factor on text and the HUD, whose sizes are given for a view 720 pixels high. */
    final float textScale;

    private final BufferedImage image;
    private final int[] pixels;

    Canvas(int width, int height) {
        requireFonts();
        this.width = width;
        this.height = height;
        textScale = Math.min(width / DESIGN_WIDTH, height / DESIGN_HEIGHT);
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setBackground(new Color(INK));
        graphics.clearRect(0, 0, width, height);
    }

    static Color color(int rgb, float opacity) {
        return new Color(Math.round(255 * Math.max(0, Math.min(opacity, 1))) << 24 | (rgb & 0xFFFFFF), true);
    }

    static Font font(float size, boolean isBold) {
        return new Font(Font.SANS_SERIF, isBold ? Font.BOLD : Font.PLAIN, 1).deriveFont(size);
    }

    void fill(Shape shape, int rgb, float opacity) {
        graphics.setColor(color(rgb, opacity));
        graphics.fill(shape);
    }

    void stroke(Shape shape, float thickness, int rgb, float opacity) {
        graphics.setStroke(new BasicStroke(thickness, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
        graphics.setColor(color(rgb, opacity));
        graphics.draw(shape);
    }

    float widthOf(CharSequence text, Font font) {
        return (float) font.getStringBounds(text.toString(), graphics.getFontRenderContext())
                .getWidth();
    }

    /** Writes with a dark edge, so that it reads on anything, from a left end and the middle of the capitals. */
    void write(CharSequence text, Font font, float left, float middle, int rgb, float opacity) {
        if (text.isEmpty()) {
            return;
        }
        Shape letters = new TextLayout(text.toString(), font, graphics.getFontRenderContext())
                .getOutline(AffineTransform.getTranslateInstance(left, middle + 0.36 * font.getSize2D()));
        stroke(letters, 0.16f * font.getSize2D(), INK, 0.6f * opacity);
        fill(letters, rgb, opacity);
    }

    void writeCentred(CharSequence text, Font font, float centre, float middle, int rgb, float opacity) {
        write(text, font, centre - widthOf(text, font) / 2, middle, rgb, opacity);
    }

    /** Adds light to a circle of pixels, most in the middle. */
    void glow(float centreX, float centreY, float radius, int rgb, float strength) {
        for (int y = Math.max((int) (centreY - radius), 0); y < Math.min(centreY + radius, height); y++) {
            for (int x = Math.max((int) (centreX - radius), 0); x < Math.min(centreX + radius, width); x++) {
                float share = strength * falloff((x + 0.5f - centreX) / radius, (y + 0.5f - centreY) / radius);
                int pixel = pixels[y * width + x];
                pixels[y * width + x] = rgb(
                        Colors.red(pixel) + share * Colors.red(rgb),
                        Colors.green(pixel) + share * Colors.green(rgb),
                        Colors.blue(pixel) + share * Colors.blue(rgb));
            }
        }
    }

    /** Replaces every pixel. */
    void filter(Filter filter) {
        filter(new Rectangle(width, height), filter);
    }

    /** Replaces the pixels of a rectangle, which may reach outside the picture. */
    void filter(Rectangle area, Filter filter) {
        for (int y = Math.max(area.y, 0); y < Math.min(area.y + area.height, height); y++) {
            for (int x = Math.max(area.x, 0); x < Math.min(area.x + area.width, width); x++) {
                pixels[y * width + x] = filter.apply(x, y, pixels[y * width + x]);
            }
        }
    }

    /** Paints shapes at a share of their own opacity. */
    void faded(float opacity, Runnable painting) {
        graphics.setComposite(AlphaComposite.SrcOver.derive(opacity));
        painting.run();
        graphics.setComposite(AlphaComposite.SrcOver);
    }

    /** Paints shapes only on the pixels that an area touches. */
    void within(Shape area, Runnable painting) {
        graphics.setClip(area);
        painting.run();
        graphics.setClip(null);
    }

    BufferedImage finish() {
        graphics.dispose();
        return image;
    }

    /** From 1 at the centre of the unit circle, smoothly to 0 at its edge. */
    static float falloff(float dx, float dy) {
        float inside = Math.max(1 - dx * dx - dy * dy, 0);
        return inside * inside * inside;
    }

    /** A colour from channels that may pass 1. */
    static int rgb(float red, float green, float blue) {
        return channel(red) << 16 | channel(green) << 8 | channel(blue);
    }

    private static void requireFonts() {
        try {
            font(1, true).getStringBounds("x", new FontRenderContext(null, true, true));
        } catch (RuntimeException | InternalError | LinkageError e) {
            throw new Failure(
                    ExitCode.FILE,
                    "Java found no font to draw with; install fontconfig and a font such as DejaVu Sans.",
                    e);
        }
    }

    private static int channel(float value) {
        return Math.round(255 * Math.min(value, 1));
    }

    @FunctionalInterface
    interface Filter {
        int apply(int x, int y, int rgb);
    }
}
