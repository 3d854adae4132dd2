package dev.rowlock.cli.image;

import dev.rowlock.sim.scene.Terrain;
import java.util.Comparator;

/**
 * Something that is painted over the floor, storey by storey and then from far to near.
 *
 * @param storey the elevation of the platform or terrace that it is or stands on, or else {@link #GROUND}
 */
record Solid(float storey, float nearness, Runnable painting) {
    static final float GROUND = -Float.MAX_VALUE;
    /** Ground that is higher than this counts as a storey, so that no lower platform covers what stands on it. */
    private static final float TERRACE_TILES = 1;

    static final Comparator<Solid> ORDER =
            Comparator.comparingDouble(Solid::storey).thenComparingDouble(Solid::nearness);

    static float storeyAt(Terrain terrain, float x, float y, float elevation) {
        float surface = terrain.surfaceUnder(x, y, elevation);
        return surface > Math.min(terrain.floorAt(x, y), TERRACE_TILES) ? surface : GROUND;
    }
}
