package dev.rowlock.cli.image;

import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.look.TileStyle.Texture;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** Paints floors and walls, with their textures as line work on a unit square. */
final class TilePainter {
    // A little over one, so that smoothed edges leave no gaps between neighbours.
    private static final Shape SQUARE = new Rectangle2D.Float(0, 0, 1.02f, 1.02f);
    private static final Shape SEAM = new Rectangle2D.Float(0, 0, 1, 1);
    private static final Shape BEVEL = lines(0.06, 0.94, 0.06, 0.07, 0.06, 0.07, 0.94, 0.07);
    private static final Shape CRACK =
            lines(0.2, 0, 0.35, 0.3, 0.35, 0.3, 0.3, 0.5, 0.3, 0.5, 0.62, 0.7, 0.62, 0.7, 0.7, 1, 0.35, 0.3, 0.6, 0.35);
    private static final Shape COURSES =
            lines(0, 0.5, 1, 0.5, 0.5, 0, 0.5, 0.5, 0.25, 0.5, 0.25, 1, 0.75, 0.5, 0.75, 1);
    private static final Shape DIAMOND = AffineTransform.getRotateInstance(Math.PI / 4, 0.5, 0.5)
            .createTransformedShape(new Rectangle2D.Float(0.35f, 0.35f, 0.3f, 0.3f));
    private static final float SIDE_SHADE = 0.45f;

    private final Canvas canvas;
    private final Projection projection;

    TilePainter(Canvas canvas, Projection projection) {
        this.canvas = canvas;
        this.projection = projection;
    }

    void paint(int column, int row, TileStyle style) {
        if (style.height() > 0) {
            paintFace(projection.side(column, row, style.height()), style, SIDE_SHADE);
        }
        paintFace(projection.top(column, row, style.height()), style, 0);
    }

    /** The shadow that a wall throws down and to the right. */
    Shape shadowOf(int column, int row, TileStyle style) {
        float reach = 1 + 0.35f * style.height();
        return projection.top(column, row, 0).createTransformedShape(new Rectangle2D.Float(0, 0, reach, reach));
    }

    private void paintFace(AffineTransform face, TileStyle style, float shade) {
        int color = Colors.mix(style.color(), Canvas.INK, shade);
        int accent = Colors.mix(style.accent(), Canvas.INK, shade);
        float thickness = 0.04f * projection.pixelsPerTile;
        int seam = style.texture() == Texture.RUNE ? Colors.mix(color, 0, 0.35f) : accent;
        canvas.fill(face.createTransformedShape(SQUARE), color, 1);
        canvas.stroke(face.createTransformedShape(BEVEL), thickness, Colors.WHITE, 0.03f + 0.07f * style.height());
        canvas.stroke(face.createTransformedShape(SEAM), 1.5f * thickness, seam, 1);
        switch (style.texture()) {
            case SLABS -> {}
            case CRACKED -> canvas.stroke(face.createTransformedShape(CRACK), thickness, accent, 1);
            case BRICKS -> canvas.stroke(face.createTransformedShape(COURSES), thickness, accent, 0.8f);
            case RUNE -> {
                Shape diamond = face.createTransformedShape(DIAMOND);
                canvas.stroke(diamond, 5 * thickness, accent, 0.2f);
                canvas.stroke(diamond, 1.5f * thickness, accent, 1);
            }
        }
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
