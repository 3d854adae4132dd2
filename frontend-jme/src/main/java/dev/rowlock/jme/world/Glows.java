package dev.rowlock.jme.world;

import com.jme3.material.Material;
import com.jme3.math.Matrix4f;
import dev.rowlock.jme.gpu.Argb;
import dev.rowlock.jme.gpu.Gpu;
import dev.rowlock.jme.gpu.QuadBatch;
import dev.rowlock.sim.look.Glow;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Spark;

/** Draws bullets and sparks, which shine by themselves. */
final class Glows {
    // In radii. In a dense swarm, halos would only hide bullets and cost most of the frame.
    private static final float HALO_REACH = 2.4f;
    private static final float BARE_REACH = 1.35f;
    private static final int MOST_WITH_HALOS = 1500;

    private final QuadBatch quads;
    private float tilePixels;
    private float reach;

    Glows(Gpu gpu, Matrix4f projection) {
        Material material = gpu.material("Glow");
        material.setMatrix4("Projection", projection);
        quads = new QuadBatch(gpu, material);
    }

    void draw(Scene scene, Lens lens, int windowHeight) {
        tilePixels = lens.tileShare() * windowHeight;
        reach = HALO_REACH;
        for (int i = 0; i < scene.sparks().size(); i++) {
            Spark spark = scene.sparks().get(i);
            int color = Argb.alpha(spark.color(), 1.5f * spark.strength());
            add(spark.x(), spark.y(), spark.height(), spark.radius(), 1, 0, 1, false, color);
        }
        for (int i = 0; i < scene.glows().size(); i++) {
            addAll(scene.glows().get(i), lens);
        }
        quads.flush();
    }

    private void addAll(Batch<Glow> batch, Lens lens) {
        reach = batch.size() > MOST_WITH_HALOS ? BARE_REACH : HALO_REACH;
        float stretch = batch.shape().stretch();
        boolean isRimmed = batch.shape().isRimmed();
        for (int i = 0; i < batch.size(); i++) {
            if (lens.sees(batch.x(i), batch.y(i), batch.scale(i))) {
                float cos = stretch == 1 ? 1 : (float) Math.cos(batch.radians(i));
                float sin = stretch == 1 ? 0 : (float) Math.sin(batch.radians(i));
                int color = Argb.BLACK | batch.tint(i);
                add(batch.x(i), batch.y(i), Lens.PLAY_HEIGHT, batch.scale(i), cos, sin, stretch, isRimmed, color);
            }
        }
    }

    private void add(
            float x, float y, float z, float radius, float cos, float sin, float stretch, boolean isRimmed, int argb) {
        float sharpness = isRimmed ? 0.4f * radius * tilePixels : 1.5f;
        float falloff = 1 / (reach * reach);
        for (int corner = 0; corner < 4; corner++) {
            float s = corner == 1 || corner == 2 ? reach : -reach;
            float t = corner < 2 ? -reach : reach;
            float dx = radius * (s * stretch * cos - t * sin);
            float dy = radius * (s * stretch * sin + t * cos);
            // The quad leans back to face the camera, so that a round bullet stays round.
            quads.corner(
                    x + dx, y + dy * Lens.COS, z - dy * Lens.SIN, isRimmed ? 1 : 0, s, t, falloff, sharpness, argb);
        }
    }
}
