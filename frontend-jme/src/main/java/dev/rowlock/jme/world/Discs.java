package dev.rowlock.jme.world;

import com.jme3.material.Material;
import com.jme3.math.Matrix4f;
import dev.rowlock.jme.gpu.Gpu;
import dev.rowlock.jme.gpu.VertexBatch;
import dev.rowlock.sim.hud.Argb;
import dev.rowlock.sim.scene.Marker;
import dev.rowlock.sim.scene.Terrain;

/** Round patches that lie flat: rings, shadows and pools of light. */
final class Discs {
    static final float ABOVE_FLOOR = 0.02f;

    private static final float RING_EDGE_TILES = 0.04f;
    // Lights that overlap partly replace each other, so they keep their colours and never burn out to white.
    private static final float LIGHT_HIDES = 0.85f;

    private final VertexBatch batch;
    private final Decals decals;

    Discs(Gpu gpu, Matrix4f projection) {
        Material material = gpu.material("Disc");
        material.setMatrix4("Projection", projection);
        batch = VertexBatch.ofQuads(gpu, material);
        decals = new Decals(batch);
    }

    void ring(Terrain terrain, Marker ring, int argb) {
        float radius = ring.radius();
        float inner = ring.thickness() >= radius ? 0 : 1 - ring.thickness() / radius;
        lay(terrain, ring.x(), ring.y(), ring.elevation(), radius, inner, Math.min(1, RING_EDGE_TILES / radius), argb);
    }

    void shadow(Terrain terrain, float x, float y, float ground, float radius, float opacity) {
        int color = Argb.alpha(0, 0.6f * opacity);
        lay(terrain, x + 0.12f * radius, y + 0.12f * radius, ground, 1.35f * radius, 0, 0.7f, color);
    }

    void light(float x, float y, float radiusX, float radiusY, int rgb, float brightness) {
        add(x, y, 0, radiusX, radiusY, 1, 0, 1, LIGHT_HIDES, Argb.alpha(rgb, brightness));
    }

    /** Colours the edges of clip space and leaves its middle clear. */
    void vignette(int argb) {
        add(0, 0, 0, 1, 1, 0.4f, 0.6f, 0.34f, 1, argb);
    }

    void flush() {
        batch.flush();
    }

    private void lay(
            Terrain terrain, float x, float y, float elevation, float radius, float inner, float soft, int argb) {
        if (terrain.isFlat()) {
            add(x, y, elevation, radius, radius, 1, inner, soft, 1, argb);
        } else {
            decals.at(x, y, elevation, 1 / radius, 0).lay(terrain, radius, 1, inner, soft, argb);
        }
    }

    private void add(
            float x,
            float y,
            float elevation,
            float reachX,
            float reachY,
            float crop,
            float inner,
            float soft,
            float hides,
            int argb) {
        for (int corner = 0; corner < 4; corner++) {
            float s = corner == 1 || corner == 2 ? 1 : -1;
            float t = corner < 2 ? -1 : 1;
            batch.add(
                    x + s * reachX,
                    y + t * reachY,
                    elevation + ABOVE_FLOOR,
                    hides,
                    s * crop,
                    t * crop,
                    inner,
                    soft,
                    argb);
        }
    }
}
