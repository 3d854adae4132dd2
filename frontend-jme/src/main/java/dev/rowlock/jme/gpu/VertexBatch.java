package dev.rowlock.jme.gpu;

import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.VertexBuffer.Format;
import com.jme3.scene.VertexBuffer.Usage;
import com.jme3.util.BufferUtils;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;

/**
 * Any number of sprites of one material, in as few draw calls as fit. A vertex has two vectors and a colour,
 * which reach the shader as {@code inPosition}, {@code inTexCoord} and {@code inColor.bgra}.
 *
 * <p>Quads are expanded here and not instanced, since software renderers pay for a draw per instance.
 */
public final class VertexBatch {
    private static final int MAX_VERTICES = 1 << 15;
    private static final int[] TRIANGLES = {0, 1, 2, 0, 2, 3};

    private final Gpu gpu;
    private final CountedMesh mesh = new CountedMesh();
    private final Geometry geometry;
    private final FloatBuffer positions = BufferUtils.createFloatBuffer(4 * MAX_VERTICES);
    private final FloatBuffer coordinates = BufferUtils.createFloatBuffer(4 * MAX_VERTICES);
    private final ByteBuffer colors =
            BufferUtils.createByteBuffer(4 * MAX_VERTICES).order(ByteOrder.LITTLE_ENDIAN);
    private final ShortBuffer indices = BufferUtils.createShortBuffer(MAX_VERTICES / 4 * TRIANGLES.length);

    private VertexBatch(Gpu gpu, Material material) {
        this.gpu = gpu;
        attach(VertexBuffer.Type.Position, 4, Format.Float, positions);
        attach(VertexBuffer.Type.TexCoord, 4, Format.Float, coordinates);
        attach(VertexBuffer.Type.Color, 4, Format.UnsignedByte, colors).setNormalized(true);
        geometry = Gpu.geometry(mesh, material);
    }

    /** A batch in which four vertices in a row, in order around its edge, make a quad. */
    public static VertexBatch ofQuads(Gpu gpu, Material material) {
        var batch = new VertexBatch(gpu, material);
        for (int first = 0; first < MAX_VERTICES; first += 4) {
            for (int corner : TRIANGLES) {
                batch.indices.put((short) (first + corner));
            }
        }
        batch.mesh.setBuffer(VertexBuffer.Type.Index, 3, batch.indices.flip());
        gpu.upload(batch.mesh.getBuffer(VertexBuffer.Type.Index));
        return batch;
    }

    /** A batch in which each vertex is an upright square, as large as its shader says. */
    public static VertexBatch ofPoints(Gpu gpu, Material material) {
        var batch = new VertexBatch(gpu, material);
        batch.mesh.setMode(Mesh.Mode.Points);
        return batch;
    }

    /** Adds a vertex. */
    public void add(float x, float y, float z, float w, float s, float t, float p, float q, int argb) {
        if (!colors.hasRemaining()) {
            flush();
        }
        positions.put(x).put(y).put(z).put(w);
        coordinates.put(s).put(t).put(p).put(q);
        colors.putInt(argb);
    }

    /** Draws what was added and forgets it. */
    public void flush() {
        int vertices = colors.position() / 4;
        if (vertices == 0) {
            return;
        }
        mesh.getBuffer(VertexBuffer.Type.Position).updateData(positions.flip());
        mesh.getBuffer(VertexBuffer.Type.TexCoord).updateData(coordinates.flip());
        mesh.getBuffer(VertexBuffer.Type.Color).updateData(colors.flip());
        indices.limit(vertices / 4 * TRIANGLES.length);
        mesh.setVertexCount(vertices);
        gpu.draw(geometry);
        positions.clear();
        coordinates.clear();
        colors.clear();
    }

    private VertexBuffer attach(VertexBuffer.Type type, int components, Format format, Buffer data) {
        var buffer = new VertexBuffer(type);
        buffer.setupData(Usage.Stream, components, format, data);
        mesh.setBuffer(buffer);
        return buffer;
    }
}
