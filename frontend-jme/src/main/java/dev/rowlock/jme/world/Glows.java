package dev.rowlock.jme.world;

import com.jme3.material.Material;
import com.jme3.math.Matrix4f;
import dev.rowlock.jme.gpu.Gpu;
import dev.rowlock.jme.gpu.VertexBatch;
import dev.rowlock.sim.hud.Argb;
import dev.rowlock.sim.look.Glow;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Beam;
import dev.rowlock.sim.scene.Fog;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Spark;

/** Draws bullets, sparks and beams, which shine by themselves. */
final class Glows {
    // In radii.
    private static final float HALO_REACH = 2.4f;
    private static final float BARE_REACH = 1.3f;
    private static final float HALO_FALLOFF = 1 / (HALO_REACH * HALO_REACH);
    private static final float SOFT_EDGE = 1.5f;
    // In a denser swarm, halos would only hide bullets and cost most of the frame.
    private static final int MOST_WITH_HALOS = 1500;
    private static final Glow SPARK = new Glow('.', 1, false);

    private final VertexBatch quads;
    private final VertexBatch points;
    private float tilePixels;

    Glows(Gpu gpu, Matrix4f projection) {
        Material haloed = gpu.material("Glow");
        Material bare = gpu.material("Dot");
        haloed.setMatrix4("Projection", projection);
        bare.setMatrix4("Projection", projection);
        quads = VertexBatch.ofQuads(gpu, haloed);
        points = VertexBatch.ofPoints(gpu, bare);
    }

    void draw(Scene scene, Lens lens, Fog fog, int windowHeight) {
        tilePixels = lens.tileShare() * windowHeight;
        for (int i = 0; i < scene.sparks().size(); i++) {
            Spark spark = scene.sparks().get(i);
            int color = Argb.alpha(spark.color(), 1.5f * spark.strength() * fog.clarity(spark.x(), spark.y()));
            addQuad(spark.x(), spark.y(), spark.elevation() + spark.height(), spark.radius(), 0, SPARK, color);
        }
        for (int i = 0; i < scene.beams().size(); i++) {
            addBeam(scene.beams().get(i), fog);
        }
        for (int i = 0; i < scene.glows().size(); i++) {
            Batch<Glow> batch = scene.glows().get(i);
            if (batch.size() > MOST_WITH_HALOS && batch.shape().stretch() == 1) {
                quads.flush();
                drawBare(batch, lens, fog);
            } else {
                addHaloed(batch, lens, fog);
            }
        }
        quads.flush();
    }

    private void drawBare(Batch<Glow> batch, Lens lens, Fog fog) {
        float rim = batch.shape().isRimmed() ? 1 : 0;
        for (int i = 0; i < batch.size(); i++) {
            if (batch.clarityIn(fog, i) > 0) {
                float z = batch.elevation(i);
                float pixels = batch.scale(i) * tilePixels * lens.magnification(batch.y(i), z);
                int color = Argb.BLACK | batch.tint(i);
                points.add(batch.x(i), batch.y(i), z + Lens.PLAY_HEIGHT, rim, pixels, BARE_REACH, 0, 0, color);
            }
        }
        points.flush();
    }

    private void addHaloed(Batch<Glow> batch, Lens lens, Fog fog) {
        for (int i = 0; i < batch.size(); i++) {
            if (lens.sees(batch.x(i), batch.y(i), batch.elevation(i), batch.scale(i))) {
                int color = Argb.alpha(batch.tint(i), batch.clarityIn(fog, i));
                float z = batch.elevation(i) + Lens.PLAY_HEIGHT;
                addQuad(batch.x(i), batch.y(i), z, batch.scale(i), batch.radians(i), batch.shape(), color);
            }
        }
    }

    /** A beam is a bullet's cross-section drawn out along each piece, with half a bullet on either end. */
    private void addBeam(Beam beam, Fog fog) {
        int last = beam.pieces();
        double radians = Math.atan2(beam.y(last) - beam.y(0), beam.x(last) - beam.x(0));
        float alongX = HALO_REACH * beam.width() / 2 * (float) Math.cos(radians);
        float alongY = HALO_REACH * beam.width() / 2 * (float) Math.sin(radians);
        for (int piece = -1; piece <= last; piece++) {
            int from = Math.max(piece, 0);
            int to = Math.min(piece + 1, last);
            int color = Argb.alpha(beam.color(), Math.min(beam.opacityIn(fog, from), beam.opacityIn(fog, to)));
            for (int corner = 0; corner < 4; corner++) {
                boolean isAhead = corner == 1 || corner == 2;
                int joint = isAhead ? to : from;
                float s = isAhead ? (piece == last ? 1 : 0) : (piece < 0 ? -1 : 0);
                float t = corner < 2 ? -1 : 1;
                float x = beam.x(joint) + s * alongX - t * alongY;
                float y = beam.y(joint) + s * alongY + t * alongX;
                float z = beam.elevation(joint) + Lens.PLAY_HEIGHT;
                quads.add(x, y, z, 0, s * HALO_REACH, t * HALO_REACH, HALO_FALLOFF, SOFT_EDGE, color);
            }
        }
    }

    private void addQuad(float x, float y, float z, float radius, float radians, Glow glow, int argb) {
        float cos = glow.stretch() == 1 ? 1 : (float) Math.cos(radians);
        float sin = glow.stretch() == 1 ? 0 : (float) Math.sin(radians);
        float rim = glow.isRimmed() ? 1 : 0;
        float sharpness = glow.isRimmed() ? 0.4f * radius * tilePixels : SOFT_EDGE;
        for (int corner = 0; corner < 4; corner++) {
            float s = corner == 1 || corner == 2 ? HALO_REACH : -HALO_REACH;
            float t = corner < 2 ? -HALO_REACH : HALO_REACH;
            float dx = radius * (s * glow.stretch() * cos - t * sin);
            float dy = radius * (s * glow.stretch() * sin + t * cos);
            // The quad leans back to face the camera, so that a round bullet stays round.
            quads.add(x + dx, y + dy * Lens.COS, z - dy * Lens.SIN, rim, s, t, HALO_FALLOFF, sharpness, argb);
        }
    }
}
