package dev.rowlock.cli.image;

import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.scene.Terrain;
import dev.rowlock.sim.scene.View;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints the floor in sight, sets its walls and platforms aside for later, and hides all three in a view's fog. */
final class TerrainPainter {
    private static final int TILES_BEYOND_EDGE = 6;
    private static final float SIDE_SHADE = 0.45f;
    private static final float BEFORE_SIDE = 1.15f;

    private final Canvas canvas;
    private final Projection projection;
    private final TilePainter tiles;
    private final Terrain terrain;
    private final View view;
    private final Canvas.Filter light;

    /** How well the floor at each pixel is seen. */
    private final float[] clarity;

    TerrainPainter(Canvas canvas, Projection projection, Terrain terrain, View view, Canvas.Filter light) {
        this.canvas = canvas;
        this.projection = projection;
        this.terrain = terrain;
        this.view = view;
        this.light = light;
        tiles = new TilePainter(canvas, projection);
        clarity = new float[view.fog().isOn() ? canvas.width * canvas.height : 0];
    }

    void paintFloor(List<Solid> solids, Path2D shadows) {
        int rowsEnd = Math.min(projection.rowAt(canvas.height) + TILES_BEYOND_EDGE, terrain.height());
        int columnsEnd = Math.min(projection.columnAt(canvas.width) + 1, terrain.width());
        for (int y = Math.max(projection.rowAt(0) - TILES_BEYOND_EDGE, 0); y < rowsEnd; y++) {
            for (int x = Math.max(projection.columnAt(0) - 1, 0); x < columnsEnd; x++) {
                paintOrSetAside(x, y, solids, shadows);
                for (int storey = 0; storey < Terrain.STOREYS; storey++) {
                    setAside(x, y, terrain.platform(x, y, storey), terrain.platformTop(x, y, storey), solids);
                }
            }
        }
    }

    /** Darkens the floor, and all that has been painted on it so far. */
    void fogFloor() {
        if (view.fog().isOn()) {
            canvas.filter((x, y, rgb) -> Colors.mix(Canvas.INK, rgb, clarity[y * canvas.width + x]));
        }
    }

    private void paintOrSetAside(int x, int y, List<Solid> solids, Path2D shadows) {
        TileStyle style = terrain.get(x, y);
        if (style.height() == 0) {
            paintTile(x, y, style.color(), (column, row, rgb, share) -> {
                clarity[row * canvas.width + column] = share;
                return rgb;
            });
        } else if (!view.fog().covers(x, y)) {
            float reach = 1 + 0.35f * style.height();
            shadows.append(face(x, y, 0).createTransformedShape(new Rectangle2D.Float(0, 0, reach, reach)), false);
            int color = light.apply((int) projection.x(x + 0.5f), (int) projection.y(y + 0.5f, 0), style.color());
            Veil veil = (column, row, rgb, share) -> Colors.mix(Canvas.INK, rgb, share);
            solids.add(new Solid(Solid.GROUND, y + 0.5f, () -> paintTile(x, y, color, veil)));
        }
    }

    private void paintTile(int x, int y, int color, Veil veil) {
        TileStyle style = terrain.get(x, y);
        float top = terrain.elevation(x, y, 0.5f, 1) + style.height();
        float foot = terrain.contains(x, y + 1) ? terrain.elevation(x, y + 1, 0.5f, 0) : 0;
        int lifted = Colors.mix(color, Colors.WHITE, Math.max(0, Math.min(0.025f * (top - style.height()), 0.1f)));
        if (top > foot) {
            AffineTransform side = projection.side(x, y, top, foot);
            paintFace(side, style, lifted, SIDE_SHADE);
            fog(side, x, y + BEFORE_SIDE, 0, veil);
        }
        AffineTransform face = face(x, y, style.height());
        paintFace(face, style, lifted, 0);
        fog(face, x, y, 1, veil);
    }

    /** No stroke may spill onto a pixel that this face's fog will not cover. */
    private void paintFace(AffineTransform face, TileStyle style, int color, float shade) {
        canvas.within(pixelsOf(face), () -> tiles.paint(face, style, color, shade));
    }

    private static Rectangle pixelsOf(AffineTransform face) {
        Rectangle2D bounds = face.createTransformedShape(new Rectangle(1, 1)).getBounds2D();
        int left = (int) Math.round(bounds.getMinX());
        int top = (int) Math.round(bounds.getMinY());
        return new Rectangle(
                left, top, (int) Math.round(bounds.getMaxX()) - left, (int) Math.round(bounds.getMaxY()) - top);
    }

    private void setAside(int x, int y, @Nullable TileStyle style, float top, List<Solid> solids) {
        if (style != null) {
            float opacity =
                    view.fog().clarity(x + 0.5f, y + 0.5f) * view.camera().platformOpacity(x + 0.5f, y + 0.5f, top);
            solids.add(new Solid(
                    top,
                    y - terrain.height() - 1f,
                    () -> canvas.faded(opacity, () -> {
                        tiles.paint(
                                projection.side(x, y, top, top - Terrain.PLATFORM_THICKNESS),
                                style,
                                style.color(),
                                SIDE_SHADE);
                        tiles.paint(projection.top(x, y, top, 0, 0), style, style.color(), 0);
                    })));
        }
    }

    private AffineTransform face(int x, int y, float height) {
        float origin = terrain.elevation(x, y, 0, 0);
        return projection.top(
                x, y, origin + height, terrain.elevation(x, y, 1, 0) - origin, terrain.elevation(x, y, 0, 1) - origin);
    }

    /** Veils each pixel of a face, which starts at a point of the world and runs so many tiles down it. */
    private void fog(AffineTransform face, float x, float y, float depth, Veil veil) {
        if (!view.fog().isOn()) {
            return;
        }
        canvas.filter(pixelsOf(face), (column, row, rgb) -> {
            double across = (column + 0.5 - face.getTranslateX()) / face.getScaleX();
            double down = (row + 0.5 - face.getTranslateY() - across * face.getShearY()) / face.getScaleY();
            return veil.over(column, row, rgb, view.fog().clarity(x + (float) across, y + depth * (float) down));
        });
    }

    private interface Veil {
        int over(int column, int row, int rgb, float clarity);
    }
}
