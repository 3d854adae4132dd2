package dev.rowlock.cli.terminal;

import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Glow;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Beam;
import dev.rowlock.sim.scene.Fog;
import dev.rowlock.sim.scene.Label;
import dev.rowlock.sim.scene.Marker;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Spark;
import dev.rowlock.sim.scene.Spot;
import dev.rowlock.sim.scene.Terrain;
import dev.rowlock.sim.scene.View;

/** Paints a scene's world. A cell holds one glyph, so what matters most to a player goes on last. */
final class WorldPainter {
    /** Light comes in steps, since every cell that changes costs bytes on the link. */
    private static final float LIGHT_STEPS = 5;

    private static final float FOG_STEPS = 2;
    private static final float PALER_PER_TILE = 0.07f;
    private static final float MOST_PALE = 0.3f;
    private static final float MAX_LIGHT = 0.2f;
    private static final float STREAK_STRETCH = 2;
    private static final String STREAKS = "-\\|/";

    private final Lens lens;

    WorldPainter(Lens lens) {
        this.lens = lens;
    }

    void paint(Grid grid, Scene scene, View view) {
        Fog fog = view.fog();
        paintTerrain(grid, scene.terrain(), view);
        for (int i = 0; i < scene.lights().size(); i++) {
            paintLight(grid, scene.lights().get(i), fog);
        }
        paintFog(grid, fog);
        for (int i = 0; i < scene.markers().size(); i++) {
            paintMarker(grid, scene.markers().get(i), fog);
        }
        for (int i = 0; i < scene.sparks().size(); i++) {
            Spark spark = scene.sparks().get(i);
            if (fog.sees(spark.x(), spark.y())) {
                grid.put(lens.column(spark.x()), lens.row(spark.y()), '.', faded(spark.color(), spark.strength()));
            }
        }
        for (int i = 0; i < scene.beams().size(); i++) {
            paintBeam(grid, scene.beams().get(i), fog);
        }
        for (int i = 0; i < scene.labels().size(); i++) {
            paintLabel(grid, scene.labels().get(i), fog);
        }
        paintGlows(grid, scene, fog, false);
        for (int i = 0; i < scene.models().size(); i++) {
            paintModels(grid, scene.models().get(i), fog);
        }
        paintGlows(grid, scene, fog, true);
    }

    private void paintTerrain(Grid grid, Terrain terrain, View view) {
        for (int row = 0; row < grid.rows; row++) {
            int y = Lens.floor(lens.y(row));
            for (int column = 0; column < grid.columns; column++) {
                int x = Lens.floor(lens.x(column));
                if (terrain.contains(x, y)) {
                    // From straight above, what counts is the storey that the pilot is on.
                    float level = terrain.surfaceUnder(
                            x + 0.5f, y + 0.5f, view.camera().ceiling());
                    paintTile(grid, column, row, terrain.get(x, y), level, x, y);
                }
            }
        }
    }

    // A floor's glyph shows once in its tile, as a landmark, and is dark so that it is never taken for a bullet.
    private void paintTile(Grid grid, int column, int row, TileStyle style, float level, int x, int y) {
        boolean isWall = style.height() > 0;
        int paper = style.texture() == TileStyle.Texture.MOLTEN
                ? Colors.mix(style.accent(), Theme.BACKDROP, 0.45f)
                : Colors.mix(style.color(), Theme.BACKDROP, isWall ? 0.2f : 0.68f);
        paper = Colors.mix(paper, Colors.WHITE, Math.max(0, Math.min(PALER_PER_TILE * level, MOST_PALE)));
        grid.stain(column, row, paper, 1);
        if (isWall) {
            grid.put(column, row, style.glyph(), Colors.mix(paper, style.accent(), 0.4f));
        } else if (column == lens.column(x + 0.5f) && row == lens.row(y + 0.5f)) {
            grid.put(column, row, style.glyph(), Colors.mix(paper, Colors.WHITE, 0.15f));
        }
    }

    private void paintFog(Grid grid, Fog fog) {
        for (int row = 0; fog.isOn() && row < grid.rows; row++) {
            for (int column = 0; column < grid.columns; column++) {
                float clarity = Math.round(FOG_STEPS * fog.clarity(lens.x(column), lens.y(row))) / FOG_STEPS;
                if (clarity < 1) {
                    grid.put(column, row, ' ', 0);
                    grid.stain(column, row, Theme.BACKDROP, 1 - clarity);
                }
            }
        }
    }

    private void paintBeam(Grid grid, Beam beam, Fog fog) {
        int last = beam.pieces();
        char glyph = streak((float) Math.atan2(beam.y(last) - beam.y(0), beam.x(last) - beam.x(0)));
        for (int joint = 0; joint <= last; joint++) {
            float opacity = beam.opacityIn(fog, joint);
            if (opacity > 0) {
                grid.put(lens.column(beam.x(joint)), lens.row(beam.y(joint)), glyph, faded(beam.color(), opacity));
            }
        }
    }

    private void paintLight(Grid grid, Spot light, Fog fog) {
        float peak = MAX_LIGHT * Math.min(light.strength(), 1) * fog.clarity(light.x(), light.y());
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
    private void paintMarker(Grid grid, Marker marker, Fog fog) {
        float leastTiles = 0.75f * lens.cellTiles();
        float reach = marker.radius() + (marker.shape() == Marker.Shape.LANE ? marker.thickness() : 0);
        float share = 0.4f * marker.opacityIn(fog);
        int lastRow = marker.radius() < leastTiles ? -1 : Math.min(lens.row(marker.y() + reach), grid.rows - 1);
        int lastColumn = Math.min(lens.column(marker.x() + reach), grid.columns - 1);
        for (int row = Math.max(lens.row(marker.y() - reach), 0); row <= lastRow; row++) {
            for (int column = Math.max(lens.column(marker.x() - reach), 0); column <= lastColumn; column++) {
                if (marker.covers(lens.x(column), lens.y(row), leastTiles)) {
                    grid.stain(column, row, marker.color(), share);
                }
            }
        }
    }

    private void stainDisc(Grid grid, float x, float y, float radius, int color, float share) {
        int lastRow = Math.min(lens.row(y + radius), grid.rows - 1);
        int lastColumn = Math.min(lens.column(x + radius), grid.columns - 1);
        for (int row = Math.max(lens.row(y - radius), 0); row <= lastRow; row++) {
            for (int column = Math.max(lens.column(x - radius), 0); column <= lastColumn; column++) {
                if (distance(column, row, x, y) <= radius) {
                    grid.stain(column, row, color, share);
                }
            }
        }
    }

    private void paintLabel(Grid grid, Label label, Fog fog) {
        int row = Math.min(lens.row(label.y() - label.height()), lens.row(label.y()) - 1);
        int width = Grid.widthOf(label.text());
        float opacity = label.opacityIn(fog);
        if (opacity > 0) {
            grid.write(lens.column(label.x()) - width / 2, row, label.text(), faded(label.color(), opacity), width);
        }
    }

    private void paintModels(Grid grid, Batch<Model> batch, Fog fog) {
        for (int i = 0; i < batch.size(); i++) {
            if (batch.clarityIn(fog, i) == 0) {
                continue;
            }
            int color = Colors.mix(batch.tint(i), Colors.WHITE, batch.flash(i));
            int column = lens.column(batch.x(i));
            int row = lens.row(batch.y(i));
            stainDisc(grid, lens.x(column), lens.y(row), 0.8f * batch.radius(i), color, 0.3f);
            grid.stain(column, row, Colors.mix(color, Theme.BACKDROP, 0.75f), 1);
            grid.put(column, row, batch.shape().glyph(), Colors.mix(color, Colors.WHITE, 0.35f) | Grid.BOLD);
        }
    }

    private void paintGlows(Grid grid, Scene scene, Fog fog, boolean threats) {
        for (int kind = 0; kind < scene.glows().size(); kind++) {
            Batch<Glow> batch = scene.glows().get(kind);
            Glow glow = batch.shape();
            for (int i = 0; glow.isRimmed() == threats && i < batch.size(); i++) {
                char glyph = glow.stretch() >= STREAK_STRETCH ? streak(batch.radians(i)) : glow.glyph();
                int ink = batch.tint(i) | (threats ? Grid.BOLD : 0);
                if (batch.clarityIn(fog, i) > 0) {
                    grid.put(lens.column(batch.x(i)), lens.row(batch.y(i)), glyph, ink);
                }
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
