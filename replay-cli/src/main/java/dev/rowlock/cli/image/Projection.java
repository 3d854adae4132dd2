package dev.rowlock.cli.image;

import dev.rowlock.sim.scene.Camera;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;

/** From tiles to pixels, for a distant camera that leans back so that the near sides of things show. */
final class Projection {
    /** How much the lean shortens distances down the screen. */
    static final float GROUND = 0.86f;

    /** How far up the screen a unit of height carries. */
    private static final float UPRIGHT = 0.62f;

    final float pixelsPerTile;

    private final float originX;
    private final float originY;

    Projection(Camera camera, float centreX, float centreY, int width, int height) {
        pixelsPerTile = Math.min(width / camera.width(), height / (camera.height() * GROUND));
        originX = width / 2f - centreX * pixelsPerTile;
        originY = height / 2f - centreY * pixelsPerTile * GROUND;
    }

    float x(float tileX) {
        return originX + tileX * pixelsPerTile;
    }

    float y(float tileY, float height) {
        return originY + (tileY * GROUND - height * UPRIGHT) * pixelsPerTile;
    }

    /** The column of tiles under a pixel. */
    int columnAt(int pixelX) {
        return (int) Math.floor((pixelX - originX) / pixelsPerTile);
    }

    /** The row of tiles on the ground under a pixel. */
    int rowAt(int pixelY) {
        return (int) Math.floor((pixelY - originY) / (pixelsPerTile * GROUND));
    }

    /** Lays the unit square over the top of a tile. */
    AffineTransform top(int column, int row, float height) {
        return new AffineTransform(pixelsPerTile, 0, 0, pixelsPerTile * GROUND, x(column), y(row, height));
    }

    /** Lays the unit square over the near side of a wall. */
    AffineTransform side(int column, int row, float height) {
        return new AffineTransform(
                pixelsPerTile, 0, 0, pixelsPerTile * UPRIGHT * height, x(column), y(row + 1f, height));
    }

    /** A circle on the ground. */
    Ellipse2D circle(float tileX, float tileY, float radius) {
        float across = radius * pixelsPerTile;
        return new Ellipse2D.Float(x(tileX) - across, y(tileY, 0) - across * GROUND, 2 * across, 2 * across * GROUND);
    }
}
