package dev.rowlock.cli.terminal;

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

/** Paints a scene's world. A cell holds one glyph, so what matters most to a player goes on last. */
final class WorldPainter {
    /** Light comes in steps, since every cell that changes costs bytes on the link. */
    private static final float LIGHT_STEPS = 5;

    private static final float MAX_LIGHT = 0.2f;
    private static final float STREAK_STRETCH = 2;
    private static final String STREAKS = "-\\|/";

    private final Lens lens;

    WorldPainter(Lens lens) {
        this.lens = lens;
    }

    void paint(Grid grid, Scene scene) {
        paintTerrain(grid, scene.terrain());
        for (int i = 0; i < scene.lights().size(); i++) {
            paintLight(grid, scene.lights().get(i));
        }
        for (int i = 0; i < scene.markers().size(); i++) {
            paintMarker(grid, scene.markers().get(i));
        }
        for (int i = 0; i < scene.sparks().size(); i++) {
            Spark spark = scene.sparks().get(i);
            grid.put(lens.column(spark.x()), lens.row(spark.y()), '.', faded(spark.color(), spark.strength()));
        }
        for (int i = 0; i < scene.labels().size(); i++) {
            paintLabel(grid, scene.labels().get(i));
        }
        paintGlows(grid, scene, false);
        for (int i = 0; i < scene.models().size(); i++) {
            paintModels(grid, scene.models().get(i));
        }
        paintGlows(grid, scene, true);
    }

    private void paintTerrain(Grid grid, Terrain terrain) {
        for (int row = 0; row < grid.rows; row++) {
            int y = Lens.floor(lens.y(row));
            for (int column = 0; column < grid.columns; column++) {
                int x = Lens.floor(lens.x(column));
                if (x >= 0 && x < terrain.width() && y >= 0 && y < terrain.height()) {
                    paintTile(grid, column, row, terrain.get(x, y), x, y);
                }
            }
        }
    }

    // A floor's glyph shows once in its tile, as a landmark, and is dark so that it is never taken for a bullet.
    private void paintTile(Grid grid, int column, int row, TileStyle style, int x, int y) {
        boolean isWall = style.height() > 0;
        int paper = Colors.mix(style.color(), Theme.BACKDROP, isWall ? 0.2f : 0.68f);
        grid.stain(column, row, paper, 1);
        if (isWall) {
            grid.put(column, row, style.glyph(), Colors.mix(paper, style.accent(), 0.4f));
        } else if (column == lens.column(x + 0.5f) && row == lens.row(y + 0.5f)) {
            grid.put(column, row, style.glyph(), Colors.mix(paper, Colors.WHITE, 0.15f));
        }
    }

    private void paintLight(Grid grid, Spot light) {
        float peak = MAX_LIGHT * Math.min(light.strength(), 1);
        int lastRow = Math.min(lens.row(light.y() + light.radius()), grid.rows - 1);
        int lastColumn = Math.min(lens.column(light.x() + light.radius()), grid.columns - 1);
        // Centred on a cell, the pool of light moves with its glyph and does not shimmer.
        float x = lens.x(lens.column(light.x()));
        float y = lens.y(lens.row(light.y()));
        for (int row = Math.max(lens.row(light.y() - light.radius()), 0); row <= lastRow; row++) {
            for (int column = Math.max(lens.column(light.x() - light.radius()), 0); column <= lastColumn; column++) {
                float nearness = Math.max(1 - distance(column, row, x, y) / light.radius(), 0);
                float step = Math.round(nearness * nearness * LIGHT_STEPS) / LIGHT_STEPS;
                grid.stain(column, row, light.color(), peak * step);
            }
        }
    }

    // One that is smaller than a cell would only smudge the glyph that it surrounds.
    private void paintMarker(Grid grid, Marker marker) {
        float leastTiles = 0.75f * lens.cellTiles();
        if (marker.radius() >= leastTiles) {
            float inner = marker.radius() - Math.max(marker.thickness(), leastTiles);
            stainRing(grid, marker.x(), marker.y(), inner, marker.radius(), marker.color(), 0.4f * marker.strength());
        }
    }

    private void stainRing(Grid grid, float x, float y, float inner, float outer, int color, float share) {
        int lastRow = Math.min(lens.row(y + outer), grid.rows - 1);
        int lastColumn = Math.min(lens.column(x + outer), grid.columns - 1);
        for (int row = Math.max(lens.row(y - outer), 0); row <= lastRow; row++) {
            for (int column = Math.max(lens.column(x - outer), 0); column <= lastColumn; column++) {
                float distance = distance(column, row, x, y);
                if (distance >= inner && distance <= outer) {
                    grid.stain(column, row, color, share);
                }
            }
        }
    }

    private void paintLabel(Grid grid, Label label) {
        int row = Math.min(lens.row(label.y() - label.height()), lens.row(label.y()) - 1);
        int width = Grid.widthOf(label.text());
        grid.write(lens.column(label.x()) - width / 2, row, label.text(), faded(label.color(), label.opacity()), width);
    }

    private void paintModels(Grid grid, Batch<Model> batch) {
        for (int i = 0; i < batch.size(); i++) {
            int color = Colors.mix(batch.tint(i), Colors.WHITE, batch.flash(i));
            int column = lens.column(batch.x(i));
            int row = lens.row(batch.y(i));
            stainRing(grid, lens.x(column), lens.y(row), 0, 0.8f * batch.radius(i), color, 0.3f);
            grid.stain(column, row, Colors.mix(color, Theme.BACKDROP, 0.75f), 1);
            grid.put(column, row, batch.shape().glyph(), Colors.mix(color, Colors.WHITE, 0.35f) | Grid.BOLD);
        }
    }

    private void paintGlows(Grid grid, Scene scene, boolean threats) {
        for (int kind = 0; kind < scene.glows().size(); kind++) {
            Batch<Glow> batch = scene.glows().get(kind);
            Glow glow = batch.shape();
            for (int i = 0; glow.isRimmed() == threats && i < batch.size(); i++) {
                char glyph = glow.stretch() >= STREAK_STRETCH ? streak(batch.radians(i)) : glow.glyph();
                int ink = batch.tint(i) | (threats ? Grid.BOLD : 0);
                grid.put(lens.column(batch.x(i)), lens.row(batch.y(i)), glyph, ink);
            }
        }
    }

    private float distance(int column, int row, float x, float y) {
        float dx = lens.x(column) - x;
        float dy = lens.y(row) - y;
        return (float) Math.sqrt(dx * dx + dy * dy);
    }

    private static char streak(float radians) {
        return STREAKS.charAt(Math.floorMod(Math.round(radians / (float) (Math.PI / 4)), STREAKS.length()));
    }

    private static int faded(int color, float opacity) {
        return Colors.mix(Theme.TROUGH, color, opacity);
    }
}
