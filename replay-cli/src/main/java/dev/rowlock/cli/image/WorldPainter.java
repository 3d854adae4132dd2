package dev.rowlock.cli.image;

import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Glow;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Beam;
import dev.rowlock.sim.scene.Fog;
import dev.rowlock.sim.scene.Label;
import dev.rowlock.sim.scene.Marker;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Spark;
import dev.rowlock.sim.scene.Spot;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Paints a scene's world from the ground up, and its solids from far to near. */
final class WorldPainter {
    private static final float AMBIENT = 1;
    private static final float FULLY_LIT = 3.6f;
    private static final float FLIGHT_HEIGHT = 0.25f;
    private static final int WOUND_RED = 0xC4122F;
    private static final int MARK = 0xFFF04D;

    private final Canvas canvas;
    private final Projection projection;
    private final Scene scene;
    private final View view;
    private final Fog fog;

    /** How well each light is seen. */
    private final double[] lightClarity;

    WorldPainter(Canvas canvas, Projection projection, Scene scene, View view) {
        this.scene = scene;
        this.canvas = canvas;
        this.projection = projection;
        this.view = view;
        fog = view.fog();
        lightClarity = scene.lights().stream()
                .mapToDouble(light -> fog.clarity(light.x(), light.y()))
                .toArray();
    }

    void paint() {
        var shadows = new Path2D.Float();
        var solids = new ArrayList<Solid>();
        var terrain = new TerrainPainter(canvas, projection, scene.terrain(), view, this::lit);
        var ledges = new Ledges(canvas, projection, scene.terrain());
        terrain.paintFloor(solids, shadows);
        List<Figure> figures = figures();
        for (Figure figure : figures) {
            figure.addShadowTo(shadows, scene.terrain());
            solids.add(figure.asSolid(canvas, ledges));
        }
        canvas.fill(shadows, Canvas.INK, 0.4f);
        canvas.filter(this::lit);
        terrain.fogFloor();
        for (Marker marker : scene.markers()) {
            float storey = Solid.storeyAt(scene.terrain(), marker.x(), marker.y(), marker.elevation());
            var solid = new Solid(storey, -1, () -> paintMarker(marker));
            solids.add(ledges.hide(solid, marker.x(), marker.y(), marker.elevation(), marker.radius()));
        }
        solids.sort(Solid.ORDER);
        solids.forEach(solid -> solid.painting().run());
        canvas.filter((x, y, rgb) -> framed(view.vignette(), x, y, rgb));
        figures.forEach(figure -> figure.paintGlow(canvas));
        scene.sparks().forEach(this::paintSpark);
        scene.beams().forEach(this::paintBeam);
        scene.glows().forEach(this::paintGlows);
        scene.labels().forEach(this::paintLabel);
    }

    void mark(Spot spot, String caption) {
        float radius = spot.radius() + 0.4f;
        Shape ring = projection.groundAt(spot).createTransformedShape(circle(radius));
        canvas.stroke(ring, 7 * canvas.textScale, Canvas.INK, 0.7f);
        canvas.stroke(ring, 3 * canvas.textScale, MARK, 1);
        float size = TextSize.NORMAL.pixels() * canvas.textScale;
        float below = projection.y(spot.y() + radius, spot.elevation()) + size;
        canvas.writeCentred(caption, Canvas.font(size, true), projection.x(spot.x()), below, MARK, 1);
    }

    private List<Figure> figures() {
        var figures = new ArrayList<Figure>();
        for (Batch<Model> batch : scene.models()) {
            for (int i = 0; i < batch.size(); i++) {
                if (batch.clarityIn(fog, i) > 0) {
                    figures.add(new Figure(batch, i, projection, scene.seconds(), batch.clarityIn(fog, i)));
                }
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
            float share = (float) lightClarity[i] * light.strength() * Canvas.falloff(dx, dy);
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
        AffineTransform ground = projection.groundAt(marker);
        ground.rotate(marker.radians());
        float opacity = marker.opacityIn(fog);
        Shape whole = ground.createTransformedShape(outline(marker, marker.radius()));
        if (marker.shape() == Marker.Shape.RING) {
            canvas.fill(whole, marker.color(), opacity);
        } else {
            Shape filled = ground.createTransformedShape(outline(marker, marker.progress() * marker.radius()));
            canvas.fill(whole, marker.color(), 0.18f * opacity);
            canvas.fill(filled, marker.color(), 0.3f * opacity);
            canvas.stroke(whole, 0.07f * projection.pixelsPerTile, marker.color(), opacity);
        }
    }

    private static Shape outline(Marker marker, float reach) {
        return switch (marker.shape()) {
            case LANE -> new Rectangle2D.Float(0, -marker.thickness() / 2, reach, marker.thickness());
            case SECTOR -> {
                double degrees = Math.toDegrees(marker.spread());
                yield new Arc2D.Double(circle(reach).getFrame(), -degrees / 2, degrees, Arc2D.PIE);
            }
            case RING -> {
                var ring = new Path2D.Float(Path2D.WIND_EVEN_ODD);
                ring.append(circle(reach), false);
                ring.append(circle(Math.max(reach - marker.thickness(), 0)), false);
                yield ring;
            }
        };
    }

    private static Ellipse2D circle(float radius) {
        return new Ellipse2D.Float(-radius, -radius, 2 * radius, 2 * radius);
    }

    private void paintSpark(Spark spark) {
        float x = projection.x(spark.x());
        float y = projection.y(spark.y(), spark.elevation() + spark.height());
        float radius = spark.radius() * projection.pixelsPerTile;
        float strength = spark.strength() * fog.clarity(spark.x(), spark.y());
        canvas.glow(x, y, 3 * radius, spark.color(), 0.5f * strength);
        canvas.glow(x, y, 1.3f * radius, Colors.mix(spark.color(), Colors.WHITE, 0.4f), 1.5f * strength);
    }

    private void paintBeam(Beam beam) {
        float width = beam.width() * projection.pixelsPerTile;
        for (int to = 1; to <= beam.pieces(); to++) {
            int from = to - 1;
            float opacity = Math.min(beam.opacityIn(fog, from), beam.opacityIn(fog, to));
            var piece = new Line2D.Float(
                    projection.x(beam.x(from)), projection.y(beam.y(from), beam.elevation(from) + FLIGHT_HEIGHT),
                    projection.x(beam.x(to)), projection.y(beam.y(to), beam.elevation(to) + FLIGHT_HEIGHT));
            canvas.stroke(piece, 2.2f * width, beam.color(), 0.2f * opacity);
            canvas.stroke(piece, width, beam.color(), opacity);
            canvas.stroke(piece, 0.45f * width, Colors.WHITE, opacity);
        }
    }

    private void paintGlows(Batch<Glow> batch) {
        for (int i = 0; i < batch.size(); i++) {
            float radius = batch.scale(i) * projection.pixelsPerTile;
            canvas.glow(
                    projection.x(batch.x(i)),
                    projection.y(batch.y(i), batch.elevation(i) + FLIGHT_HEIGHT),
                    4 * radius,
                    batch.tint(i),
                    0.4f * batch.clarityIn(fog, i));
        }
        for (int i = 0; i < batch.size(); i++) {
            boolean isRimmed = batch.shape().isRimmed();
            float clarity = batch.clarityIn(fog, i);
            if (isRimmed) {
                canvas.fill(oval(batch, i, 1.22f), Canvas.INK, 0.75f * clarity);
            }
            canvas.fill(oval(batch, i, 1), batch.tint(i), clarity * (isRimmed ? 1 : 0.75f));
            canvas.fill(oval(batch, i, 0.55f), Colors.WHITE, clarity * (isRimmed ? 1 : 0.85f));
        }
    }

    private Shape oval(Batch<Glow> batch, int index, float share) {
        float radius = share * batch.scale(index) * projection.pixelsPerTile;
        var place = AffineTransform.getTranslateInstance(
                projection.x(batch.x(index)), projection.y(batch.y(index), batch.elevation(index) + FLIGHT_HEIGHT));
        place.rotate(Math.cos(batch.radians(index)), Projection.GROUND * Math.sin(batch.radians(index)));
        place.scale(radius * batch.shape().stretch(), radius);
        return place.createTransformedShape(new Ellipse2D.Float(-1, -1, 2, 2));
    }

    private void paintLabel(Label label) {
        canvas.writeCentred(
                label.text(),
                Canvas.font(label.size().pixels() * canvas.textScale, true),
                projection.x(label.x()),
                projection.y(label.y(), label.elevation()) - label.height() * projection.pixelsPerTile,
                label.color(),
                label.opacityIn(fog));
    }
}
