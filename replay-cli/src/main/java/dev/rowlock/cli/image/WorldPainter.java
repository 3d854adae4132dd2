package dev.rowlock.cli.image;

import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Glow;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Label;
import dev.rowlock.sim.scene.Marker;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Spark;
import dev.rowlock.sim.scene.Spot;
import dev.rowlock.sim.scene.Terrain;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Paints a scene's world from the ground up, and its solids from far to near. */
final class WorldPainter {
    private static final float AMBIENT = 1;
    private static final float FULLY_LIT = 3.6f;
    private static final float FLIGHT_HEIGHT = 0.25f;
    private static final int TILES_BEYOND_EDGE = 3;
    private static final int WOUND_RED = 0xC4122F;
    private static final int MARK = 0xFFF04D;

    private final Canvas canvas;
    private final Projection projection;
    private final TilePainter tiles;
    private final Scene scene;

    WorldPainter(Canvas canvas, Projection projection, Scene scene) {
        this.scene = scene;
        this.canvas = canvas;
        this.projection = projection;
        tiles = new TilePainter(canvas, projection);
    }

    void paint(View view) {
        var shadows = new Path2D.Float();
        var solids = new ArrayList<Solid>();
        paintFloor(scene.terrain(), solids, shadows);
        List<Figure> figures = figures();
        for (Figure figure : figures) {
            figure.addShadowTo(shadows);
            solids.add(new Solid(figure.nearness(), () -> figure.paint(canvas)));
        }
        canvas.fill(shadows, Canvas.INK, 0.4f);
        canvas.filter(this::lit);
        scene.markers().forEach(this::paintMarker);
        solids.sort(Comparator.comparingDouble(Solid::nearness));
        solids.forEach(solid -> solid.painting.run());
        canvas.filter((x, y, rgb) -> framed(view.vignette(), x, y, rgb));
        figures.forEach(figure -> figure.paintGlow(canvas));
        scene.sparks().forEach(this::paintSpark);
        scene.glows().forEach(this::paintGlows);
        scene.labels().forEach(this::paintLabel);
    }

    void mark(Spot spot, String caption) {
        float radius = spot.radius() + 0.4f;
        Shape ring = projection.circle(spot.x(), spot.y(), radius);
        canvas.stroke(ring, 7 * canvas.textScale, Canvas.INK, 0.7f);
        canvas.stroke(ring, 3 * canvas.textScale, MARK, 1);
        float size = TextSize.NORMAL.pixels() * canvas.textScale;
        float below = projection.y(spot.y() + radius, 0) + size;
        canvas.writeCentred(caption, Canvas.font(size, true), projection.x(spot.x()), below, MARK, 1);
    }

    /** Paints the floor in sight, and sets its walls and their shadows aside. */
    private void paintFloor(Terrain terrain, List<Solid> solids, Path2D shadows) {
        int rowsEnd = Math.min(projection.rowAt(canvas.height) + TILES_BEYOND_EDGE, terrain.height());
        int columnsEnd = Math.min(projection.columnAt(canvas.width) + 1, terrain.width());
        for (int row = Math.max(projection.rowAt(0) - 1, 0); row < rowsEnd; row++) {
            for (int column = Math.max(projection.columnAt(0) - 1, 0); column < columnsEnd; column++) {
                paintOrSetAside(column, row, terrain.get(column, row), solids, shadows);
            }
        }
    }

    private void paintOrSetAside(int column, int row, TileStyle style, List<Solid> solids, Path2D shadows) {
        if (style.height() > 0) {
            shadows.append(tiles.shadowOf(column, row, style), false);
            int color = lit((int) projection.x(column + 0.5f), (int) projection.y(row + 0.5f, 0), style.color());
            var wall = new TileStyle(style.glyph(), color, style.height(), style.texture(), style.accent());
            solids.add(new Solid(row + 0.5f, () -> tiles.paint(column, row, wall)));
        } else {
            tiles.paint(column, row, style);
        }
    }

    private List<Figure> figures() {
        var figures = new ArrayList<Figure>();
        for (Batch<Model> batch : scene.models()) {
            for (int i = 0; i < batch.size(); i++) {
                figures.add(new Figure(batch, i, projection, scene.seconds()));
            }
        }
        return figures;
    }

    private int lit(int x, int y, int rgb) {
        List<Spot> lights = scene.lights();
        float red = AMBIENT;
        float green = AMBIENT;
        float blue = AMBIENT;
        for (int i = 0; i < lights.size(); i++) {
            Spot light = lights.get(i);
            float radius = light.radius() * projection.pixelsPerTile;
            float dx = (x - projection.x(light.x())) / radius;
            float dy = (y - projection.y(light.y(), 0)) / (radius * Projection.GROUND);
            float share = light.strength() * Canvas.falloff(dx, dy);
            red += (FULLY_LIT - red) * share * Colors.red(light.color());
            green += (FULLY_LIT - green) * share * Colors.green(light.color());
            blue += (FULLY_LIT - blue) * share * Colors.blue(light.color());
        }
        return Canvas.rgb(red * Colors.red(rgb), green * Colors.green(rgb), blue * Colors.blue(rgb));
    }

    /** Darkens towards the corners, and reddens there with damage. */
    private int framed(float vignette, int x, int y, int rgb) {
        float dx = 2f * x / canvas.width - 1;
        float dy = 2f * y / canvas.height - 1;
        float edge = Math.max(dx * dx + dy * dy - 0.35f, 0) / 1.65f;
        return Colors.mix(Colors.mix(rgb, Canvas.INK, 0.7f * edge), WOUND_RED, 0.8f * vignette * edge);
    }

    private void paintMarker(Marker marker) {
        var ring = new Path2D.Float(Path2D.WIND_EVEN_ODD);
        ring.append(projection.circle(marker.x(), marker.y(), marker.radius()), false);
        ring.append(
                projection.circle(marker.x(), marker.y(), Math.max(marker.radius() - marker.thickness(), 0)), false);
        canvas.fill(ring, marker.color(), marker.strength());
    }

    private void paintSpark(Spark spark) {
        float x = projection.x(spark.x());
        float y = projection.y(spark.y(), spark.height());
        float radius = spark.radius() * projection.pixelsPerTile;
        canvas.glow(x, y, 3 * radius, spark.color(), 0.5f * spark.strength());
        canvas.glow(x, y, 1.3f * radius, Colors.mix(spark.color(), Colors.WHITE, 0.4f), 1.5f * spark.strength());
    }

    private void paintGlows(Batch<Glow> batch) {
        for (int i = 0; i < batch.size(); i++) {
            float radius = batch.scale(i) * projection.pixelsPerTile;
            canvas.glow(
                    projection.x(batch.x(i)), projection.y(batch.y(i), FLIGHT_HEIGHT), 4 * radius, batch.tint(i), 0.4f);
        }
        for (int i = 0; i < batch.size(); i++) {
            boolean isRimmed = batch.shape().isRimmed();
            if (isRimmed) {
                canvas.fill(oval(batch, i, 1.22f), Canvas.INK, 0.75f);
            }
            canvas.fill(oval(batch, i, 1), batch.tint(i), isRimmed ? 1 : 0.75f);
            canvas.fill(oval(batch, i, 0.55f), Colors.WHITE, isRimmed ? 1 : 0.85f);
        }
    }

    private Shape oval(Batch<Glow> batch, int index, float share) {
        float radius = share * batch.scale(index) * projection.pixelsPerTile;
        var place = AffineTransform.getTranslateInstance(
                projection.x(batch.x(index)), projection.y(batch.y(index), FLIGHT_HEIGHT));
        place.rotate(Math.cos(batch.radians(index)), Projection.GROUND * Math.sin(batch.radians(index)));
        place.scale(radius * batch.shape().stretch(), radius);
        return place.createTransformedShape(new Ellipse2D.Float(-1, -1, 2, 2));
    }

    private void paintLabel(Label label) {
        canvas.writeCentred(
                label.text(),
                Canvas.font(label.size().pixels() * canvas.textScale, true),
                projection.x(label.x()),
                projection.y(label.y(), 0) - label.height() * projection.pixelsPerTile,
                label.color(),
                label.opacity());
    }

    private record Solid(float nearness, Runnable painting) {}
}
