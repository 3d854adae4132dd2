package dev.rowlock.cli.image;

import dev.rowlock.sim.scene.Camera;
import dev.rowlock.sim.scene.Spot;
import java.awt.geom.AffineTransform;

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
        originY = height / 2f - (centreY * GROUND - camera.elevation() * UPRIGHT) * pixelsPerTile;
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

    /** Lays the unit square over the top of a tile, from the elevation of its origin and its rise along x and y. */
    AffineTransform top(int column, int row, float elevation, float riseX, float riseY) {
        float down = pixelsPerTile * (GROUND - UPRIGHT * riseY);
        return new AffineTransform(
                pixelsPerTile, -pixelsPerTile * UPRIGHT * riseX, 0, down, x(column), y(row, elevation));
    }

    /** Lays the unit square over the near side of a tile, between two elevations. */
    AffineTransform side(int column, int row, float top, float foot) {
        return new AffineTransform(
                pixelsPerTile, 0, 0, pixelsPerTile * UPRIGHT * (top - foot), x(column), y(row + 1f, top));
    }

    /** Takes tiles about a spot, on the ground that it lies on, to pixels. */
    AffineTransform groundAt(Spot spot) {
        return new AffineTransform(
                pixelsPerTile, 0, 0, pixelsPerTile * GROUND, x(spot.x()), y(spot.y(), spot.elevation()));
    }
}
