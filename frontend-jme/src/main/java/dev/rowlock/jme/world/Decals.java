package dev.rowlock.jme.world;

import dev.rowlock.jme.gpu.VertexBatch;
import dev.rowlock.sim.scene.Terrain;

/**
 * Lays flat marks on terrain that has height, a tile at a time. A mark then follows ramps and steps, where one quad
 * would sink in, and walls and terraces still hide it.
 */
final class Decals {
    /** A surface that is farther than this above or below a mark is another storey. */
    private static final float REACH_TILES = 1;

    private final VertexBatch batch;
    private float originX;
    private float originY;
    private float elevation;
    private float alongX;
    private float alongY;

    Decals(VertexBatch batch) {
        this.batch = batch;
    }

    /** Places the next mark. Its shader gets the offset from the origin, along and across a vector and times its length. */
    Decals at(float x, float y, float markElevation, float axisX, float axisY) {
        originX = x;
        originY = y;
        elevation = markElevation;
        alongX = axisX;
        alongY = axisY;
        return this;
    }

    /** Covers the square that reaches so far from the origin, and hands the shader the rest as it is. */
    void lay(Terrain terrain, float reach, float w, float p, float q, int argb) {
        int right = Math.min((int) (originX + reach), terrain.width() - 1);
        int bottom = Math.min((int) (originY + reach), terrain.height() - 1);
        for (int row = Math.max((int) (originY - reach), 0); row <= bottom; row++) {
            for (int column = Math.max((int) (originX - reach), 0); column <= right; column++) {
                for (int corner = 0; corner < 4; corner++) {
                    int across = corner == 1 || corner == 2 ? 1 : 0;
                    int down = corner / 2;
                    float dx = Math.max(-reach, Math.min(column + across - originX, reach));
                    float dy = Math.max(-reach, Math.min(row + down - originY, reach));
                    float z = surface(terrain, column, row, originX + dx, originY + dy) + Discs.ABOVE_FLOOR;
                    batch.add(
                            originX + dx,
                            originY + dy,
                            z,
                            w,
                            dx * alongX + dy * alongY,
                            dy * alongX - dx * alongY,
                            p,
                            q,
                            argb);
                }
            }
        }
    }

    private float surface(Terrain terrain, int column, int row, float x, float y) {
        float top = terrain.surfaceUnder(column + 0.5f, row + 0.5f, elevation + REACH_TILES);
        if (Math.abs(top - elevation) > REACH_TILES) {
            return elevation;
        }
        boolean isPlatform = top > terrain.floorAt(column + 0.5f, row + 0.5f);
        return isPlatform ? top : terrain.elevation(column, row, x - column, y - row);
    }
}
