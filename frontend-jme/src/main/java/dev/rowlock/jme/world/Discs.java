package dev.rowlock.jme.world;

import com.jme3.material.Material;
import com.jme3.math.Matrix4f;
import dev.rowlock.jme.gpu.Argb;
import dev.rowlock.jme.gpu.Gpu;
import dev.rowlock.jme.gpu.VertexBatch;

/** Round patches that lie flat: rings, shadows and pools of light. */
final class Discs {
    private static final float ABOVE_FLOOR = 0.02f;
    private static final float RING_EDGE_TILES = 0.04f;
    // Lights that overlap partly replace each other, so they keep their colours and never burn out to white.
    private static final float LIGHT_HIDES = 0.85f;

    private final VertexBatch batch;

    Discs(Gpu gpu, Matrix4f projection) {
        Material material = gpu.material("Disc");
        material.setMatrix4("Projection", projection);
        batch = VertexBatch.ofQuads(gpu, material);
    }

    void ring(float x, float y, float radius, float thickness, int argb) {
        float inner = thickness >= radius ? 0 : 1 - thickness / radius;
        add(x, y, radius, radius, 1, inner, Math.min(1, RING_EDGE_TILES / radius), 1, argb);
    }

    void shadow(float x, float y, float radius) {
        add(x + 0.12f * radius, y + 0.12f * radius, 1.35f * radius, 1.35f * radius, 1, 0, 0.7f, 1, 0x99000000);
    }

    void light(float x, float y, float radiusX, float radiusY, int rgb, float brightness) {
        add(x, y, radiusX, radiusY, 1, 0, 1, LIGHT_HIDES, Argb.alpha(rgb, brightness));
    }

    /** Colours the edges of clip space and leaves its middle clear. */
    void vignette(int argb) {
        add(0, 0, 1, 1, 0.4f, 0.6f, 0.34f, 1, argb);
    }

    void flush() {
        batch.flush();
    }

    private void add(
            float x, float y, float reachX, float reachY, float crop, float inner, float soft, float hides, int argb) {
        for (int corner = 0; corner < 4; corner++) {
            float s = corner == 1 || corner == 2 ? 1 : -1;
            float t = corner < 2 ? -1 : 1;
            batch.add(x + s * reachX, y + t * reachY, ABOVE_FLOOR, hides, s * crop, t * crop, inner, soft, argb);
        }
    }
}
