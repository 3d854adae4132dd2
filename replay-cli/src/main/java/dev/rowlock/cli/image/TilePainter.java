package dev.rowlock.cli.image;

import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.look.TileStyle.Texture;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** Paints one face of the terrain, with its texture as line work on a unit square. */
final class TilePainter {
    // A little over one, so that smoothed edges leave no gaps between neighbours.
    private static final Shape SQUARE = new Rectangle2D.Float(-0.02f, -0.02f, 1.04f, 1.04f);
    private static final Shape SEAM = new Rectangle2D.Float(0, 0, 1, 1);
    private static final Shape BEVEL = lines(0.06, 0.94, 0.06, 0.07, 0.06, 0.07, 0.94, 0.07);
    private static final Shape CRACK =
            lines(0.2, 0, 0.35, 0.3, 0.35, 0.3, 0.3, 0.5, 0.3, 0.5, 0.62, 0.7, 0.62, 0.7, 0.7, 1, 0.35, 0.3, 0.6, 0.35);
    private static final Shape COURSES =
            lines(0, 0.5, 1, 0.5, 0.5, 0, 0.5, 0.5, 0.25, 0.5, 0.25, 1, 0.75, 0.5, 0.75, 1);
    private static final Shape VEINS = lines(
            0.3, 0, 0.42, 0.35, 0.42, 0.35, 0, 0.6, 0.42, 0.35, 0.68, 0.55, 0.68, 0.55, 1, 0.6, 0.68, 0.55, 0.3, 1);
    private static final Shape SLOTS = lines(0.22, 0.3, 0.78, 0.3, 0.22, 0.5, 0.78, 0.5, 0.22, 0.7, 0.78, 0.7);
    private static final Shape DIAMOND = AffineTransform.getRotateInstance(Math.PI / 4, 0.5, 0.5)
            .createTransformedShape(new Rectangle2D.Float(0.35f, 0.35f, 0.3f, 0.3f));

    private final Canvas canvas;
    private final float thickness;

    TilePainter(Canvas canvas, Projection projection) {
        this.canvas = canvas;
        thickness = 0.04f * projection.pixelsPerTile;
    }

    /** Paints in a colour in place of the style's own, darkened by a share. */
    void paint(AffineTransform face, TileStyle style, int litColor, float shade) {
        int color = Colors.mix(litColor, Canvas.INK, shade);
        int accent = Colors.mix(style.accent(), Canvas.INK, shade);
        Texture texture = style.texture();
        canvas.fill(
                face.createTransformedShape(SQUARE),
                Colors.mix(color, accent, texture == Texture.MOLTEN ? 0.4f : 0),
                1);
        if (texture != Texture.ROUGH && texture != Texture.MOLTEN) {
            int seam = texture == Texture.RUNE ? Colors.mix(color, 0, 0.35f) : accent;
            stroke(face, BEVEL, 1, Colors.WHITE, 0.03f + 0.07f * style.height());
            stroke(face, SEAM, 1.5f, seam, 1);
        }
        switch (texture) {
            case SLABS -> {}
            case CRACKED -> stroke(face, CRACK, 1, accent, 1);
            case BRICKS -> stroke(face, COURSES, 1, accent, 0.8f);
            case ROUGH -> stroke(face, VEINS, 1, accent, 0.6f);
            case GRATE -> stroke(face, SLOTS, 1.6f, accent, 1);
            case RUNE -> shine(face, DIAMOND, accent);
            case MOLTEN -> shine(face, VEINS, accent);
        }
    }

    private void shine(AffineTransform face, Shape lines, int color) {
        stroke(face, lines, 5, color, 0.2f);
        stroke(face, lines, 1.5f, color, 1);
    }

    private void stroke(AffineTransform face, Shape lines, float weight, int color, float opacity) {
        canvas.stroke(face.createTransformedShape(lines), weight * thickness, color, opacity);
    }

    /** Segments, each given as x and y of one end and then of the other. */
    private static Shape lines(double... ends) {
        var path = new Path2D.Float();
        for (int i = 0; i < ends.length; i += 4) {
            path.append(new Line2D.Double(ends[i], ends[i + 1], ends[i + 2], ends[i + 3]), false);
        }
        return path;
    }
}
