package dev.rowlock.jme.world;

import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.rowlock.jme.gpu.CountedMesh;
import dev.rowlock.jme.gpu.Gpu;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline.Point;
import dev.rowlock.sim.look.Part;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Fog;
import dev.rowlock.sim.scene.Terrain;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/** Draws every visible instance of one model in one call. */
final class Crowd {
    private final Batch<Model> batch;
    private final float footprint;
    private final CountedMesh mesh;
    private final Geometry body;
    private final Geometry ghost;
    private final FloatBuffer poses;
    private final FloatBuffer paints;
    private final FloatBuffer settings;

    Crowd(Batch<Model> batch, Material material, Material ghostMaterial) {
        this.batch = batch;
        footprint = (float) batch.shape().parts().stream()
                .mapToDouble(Crowd::footprint)
                .max()
                .orElse(0);
        mesh = ModelMesh.of(batch.shape());
        poses = perInstance(VertexBuffer.Type.TexCoord2);
        paints = perInstance(VertexBuffer.Type.TexCoord3);
        settings = perInstance(VertexBuffer.Type.TexCoord4);
        body = Gpu.geometry(mesh, material);
        ghost = Gpu.geometry(mesh, ghostMaterial);
    }

    void castShadows(Discs discs, Terrain terrain, Lens lens, Fog fog) {
        for (int i = 0; footprint > 0 && i < batch.size(); i++) {
            float clarity = clarity(i, lens, fog);
            if (clarity > 0) {
                float ground = terrain.surfaceUnder(batch.x(i), batch.y(i), batch.elevation(i));
                // A shadow shrinks as its owner rises, which is how a player judges a jump.
                float size = batch.scale(i) / (1 + 0.25f * Math.max(batch.elevation(i) - ground, 0));
                discs.shadow(terrain, batch.x(i), batch.y(i), ground, footprint * size, clarity);
            }
        }
    }

    void draw(Gpu gpu, Lens lens, Fog fog) {
        draw(gpu, body, lens, fog, null);
    }

    /** Draws the instances that a platform may hide again, faintly and over all else. */
    void drawGhosts(Gpu gpu, Lens lens, Fog fog, Terrain terrain) {
        draw(gpu, ghost, lens, fog, terrain);
    }

    private void draw(Gpu gpu, Geometry geometry, Lens lens, Fog fog, @Nullable Terrain behindPlatformsOf) {
        poses.clear();
        paints.clear();
        settings.clear();
        for (int i = 0; i < batch.size(); i++) {
            float clarity = clarity(i, lens, fog);
            if (clarity > 0
                    && (behindPlatformsOf == null
                            || Lens.isBehindAPlatform(behindPlatformsOf, batch.x(i), batch.y(i), batch.elevation(i)))) {
                int tint = batch.tint(i);
                poses.put(batch.x(i)).put(batch.y(i)).put(batch.radians(i)).put(batch.scale(i));
                paints.put(Colors.red(tint))
                        .put(Colors.green(tint))
                        .put(Colors.blue(tint))
                        .put(batch.flash(i));
                settings.put(batch.elevation(i)).put(clarity).put(0).put(0);
            }
        }
        if (poses.position() > 0) {
            mesh.getBuffer(VertexBuffer.Type.TexCoord2).updateData(poses.flip());
            mesh.getBuffer(VertexBuffer.Type.TexCoord3).updateData(paints.flip());
            mesh.getBuffer(VertexBuffer.Type.TexCoord4).updateData(settings.flip());
            mesh.setInstanceCount(poses.limit() / 4);
            gpu.draw(geometry);
        }
    }

    private float clarity(int i, Lens lens, Fog fog) {
        return lens.sees(batch.x(i), batch.y(i), batch.elevation(i), batch.radius(i)) ? batch.clarityIn(fog, i) : 0;
    }

    /** How far a part reaches, unless it floats off to one side and so casts no shadow under the origin. */
    private static double footprint(Part part) {
        Point centre = part.outline().centre();
        double reach = part.outline().corners().stream()
                .mapToDouble(corner -> Math.hypot(corner.x(), corner.y()))
                .max()
                .orElse(0);
        return Math.hypot(centre.x(), centre.y()) < 0.7 * reach ? reach : 0;
    }

    private FloatBuffer perInstance(VertexBuffer.Type attribute) {
        FloatBuffer data = BufferUtils.createFloatBuffer(4 * batch.capacity());
        var buffer = new VertexBuffer(attribute);
        buffer.setInstanced(true);
        buffer.setupData(VertexBuffer.Usage.Stream, 4, VertexBuffer.Format.Float, data);
        mesh.setBuffer(buffer);
        return data;
    }
}
