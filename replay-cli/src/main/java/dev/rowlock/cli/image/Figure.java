package dev.rowlock.cli.image;

import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline.Point;
import dev.rowlock.sim.look.Part;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Terrain;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One instance of a model, as flat-shaded faces on the canvas, lit from the upper left. */
final class Figure {
    private final Batch<Model> batch;
    private final int index;
    private final Projection projection;
    private final double seconds;
    private final float clarity;

    Figure(Batch<Model> batch, int index, Projection projection, double seconds, float clarity) {
        this.clarity = clarity;
        this.batch = batch;
        this.index = index;
        this.projection = projection;
        this.seconds = seconds;
    }

    Solid asSolid(Canvas canvas, Ledges ledges) {
        float storey = Solid.storeyAt(ledges.terrain(), batch.x(index), batch.y(index), batch.elevation(index));
        var solid = new Solid(storey, nearness(), () -> canvas.faded(clarity, () -> paint(canvas)));
        return ledges.hide(solid, batch.x(index), batch.y(index), batch.elevation(index), batch.radius(index));
    }

    /** Its place in the order of painting. What stands on a wall comes after that wall. */
    private float nearness() {
        double base =
                batch.shape().parts().stream().mapToDouble(Part::bottom).min().orElse(0);
        return batch.y(index) + 2 * (float) base * batch.scale(index);
    }

    /** Each part's outline on the ground, thrown down and to the right by its height. */
    void addShadowTo(Path2D shadows, Terrain terrain) {
        float surface = terrain.surfaceUnder(batch.x(index), batch.y(index), batch.elevation(index));
        for (Part part : batch.shape().parts()) {
            float offset = 0.3f * part.top() * batch.scale(index);
            List<Corner> ground = ring(part, 1, 0).stream()
                    .map(corner -> new Corner(corner.x + offset, corner.y + offset, surface))
                    .toList();
            shadows.append(polygon(ground), false);
        }
    }

    private void paint(Canvas canvas) {
        var faces = new ArrayList<Face>();
        batch.shape().parts().forEach(part -> addFaces(part, faces));
        faces.forEach(face -> canvas.stroke(face.shape, 0.06f * projection.pixelsPerTile, Canvas.INK, 1));
        for (Face face : faces) {
            canvas.fill(face.shape, face.color, 1);
            canvas.stroke(face.shape, 0.5f, face.color, 1);
        }
    }

    void paintGlow(Canvas canvas) {
        for (Part part : batch.shape().parts()) {
            if (part.glow() > 0.5f) {
                Corner centre = place(part, part.outline().centre(), part.top());
                float radius = (0.12f + 0.45f * batch.scale(index)) * projection.pixelsPerTile;
                canvas.glow(
                        projection.x(centre.x),
                        projection.y(centre.y, centre.height),
                        radius,
                        colorOf(part),
                        0.3f * clarity);
            }
        }
    }

    private void addFaces(Part part, List<Face> faces) {
        List<Corner> bottom = ring(part, 1, part.bottom());
        List<Corner> top = ring(part, part.taper(), part.top());
        var sides = new ArrayList<Face>();
        for (int i = 0; i < bottom.size(); i++) {
            int next = (i + 1) % bottom.size();
            Corner from = bottom.get(i);
            Corner to = bottom.get(next);
            float towardsLight = (float) -Math.sin(Math.atan2(to.y - from.y, to.x - from.x) - 0.5);
            Shape side = polygon(List.of(from, to, top.get(next), top.get(i)));
            sides.add(new Face(side, shaded(part, 0.36f - 0.22f * towardsLight), from.y + to.y));
        }
        sides.sort(Comparator.comparingDouble(Face::nearness));
        faces.addAll(sides);
        faces.add(new Face(polygon(top), shaded(part, 0), 0));
    }

    private int shaded(Part part, float shade) {
        int lit = Colors.mix(colorOf(part), Canvas.INK, shade * (1 - 0.8f * part.glow()));
        return Colors.mix(lit, Colors.WHITE, batch.flash(index));
    }

    private int colorOf(Part part) {
        return part.color() == Part.TINT ? batch.tint(index) : part.color();
    }

    private List<Corner> ring(Part part, float share, float height) {
        Point centre = part.outline().centre();
        return part.outline().corners().stream()
                .map(corner -> new Point(
                        centre.x() + (corner.x() - centre.x()) * share, centre.y() + (corner.y() - centre.y()) * share))
                .map(point -> place(part, point, height))
                .toList();
    }

    private Corner place(Part part, Point point, float height) {
        double radians = batch.radians(index) + 2 * Math.PI * part.turnsPerSecond() * seconds;
        float cos = batch.scale(index) * (float) Math.cos(radians);
        float sin = batch.scale(index) * (float) Math.sin(radians);
        return new Corner(
                batch.x(index) + point.x() * cos - point.y() * sin,
                batch.y(index) + point.x() * sin + point.y() * cos,
                batch.elevation(index) + height * batch.scale(index));
    }

    private Shape polygon(List<Corner> corners) {
        var path = new Path2D.Float();
        Corner first = corners.get(0);
        path.moveTo(projection.x(first.x), projection.y(first.y, first.height));
        corners.forEach(corner -> path.lineTo(projection.x(corner.x), projection.y(corner.y, corner.height)));
        path.closePath();
        return path;
    }

    private record Corner(float x, float y, float height) {}

    private record Face(Shape shape, int color, float nearness) {}
}
