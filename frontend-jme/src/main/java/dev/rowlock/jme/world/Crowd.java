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
import java.nio.FloatBuffer;

/** Draws every visible instance of one model in one call. */
final class Crowd {
    private final Batch<Model> batch;
    private final float footprint;
    private final CountedMesh mesh;
    private final Geometry geometry;
    private final FloatBuffer poses;
    private final FloatBuffer paints;

    Crowd(Batch<Model> batch, Material material) {
        this.batch = batch;
        footprint = (float) batch.shape().parts().stream()
                .mapToDouble(Crowd::footprint)
                .max()
                .orElse(0);
        mesh = ModelMesh.of(batch.shape());
        poses = perInstance(VertexBuffer.Type.TexCoord2);
        paints = perInstance(VertexBuffer.Type.TexCoord3);
        geometry = Gpu.geometry(mesh, material);
    }

    void castShadows(Discs discs, Lens lens) {
        for (int i = 0; footprint > 0 && i < batch.size(); i++) {
            if (lens.sees(batch.x(i), batch.y(i), batch.radius(i))) {
                discs.shadow(batch.x(i), batch.y(i), footprint * batch.scale(i));
            }
        }
    }

    void draw(Gpu gpu, Lens lens) {
        poses.clear();
        paints.clear();
        for (int i = 0; i < batch.size(); i++) {
            if (lens.sees(batch.x(i), batch.y(i), batch.radius(i))) {
                int tint = batch.tint(i);
                poses.put(batch.x(i)).put(batch.y(i)).put(batch.radians(i)).put(batch.scale(i));
                paints.put(Colors.red(tint))
                        .put(Colors.green(tint))
                        .put(Colors.blue(tint))
                        .put(batch.flash(i));
            }
        }
        if (poses.position() > 0) {
            mesh.getBuffer(VertexBuffer.Type.TexCoord2).updateData(poses.flip());
            mesh.getBuffer(VertexBuffer.Type.TexCoord3).updateData(paints.flip());
            mesh.setInstanceCount(poses.limit() / 4);
            gpu.draw(geometry);
        }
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
