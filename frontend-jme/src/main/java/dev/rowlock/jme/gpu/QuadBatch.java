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
 * Any number of quads of one material, in as few draw calls as fit. A corner has two vectors and a colour,
 * which reach the shader as {@code inPosition}, {@code inTexCoord} and {@code inColor.bgra}.
 *
 * <p>Quads are expanded here and not instanced, since software renderers pay for a draw per instance.
 */
public final class QuadBatch {
    private static final int MAX_CORNERS = 1 << 15;
    private static final int[] TRIANGLES = {0, 1, 2, 0, 2, 3};

    private final Gpu gpu;
    private final Mesh mesh = new Mesh();
    private final Geometry geometry;
    private final FloatBuffer positions = BufferUtils.createFloatBuffer(4 * MAX_CORNERS);
    private final FloatBuffer coordinates = BufferUtils.createFloatBuffer(4 * MAX_CORNERS);
    private final ByteBuffer colors =
            BufferUtils.createByteBuffer(4 * MAX_CORNERS).order(ByteOrder.LITTLE_ENDIAN);
    private final ShortBuffer indices = BufferUtils.createShortBuffer(MAX_CORNERS / 4 * TRIANGLES.length);

    /** An empty batch. */
    public QuadBatch(Gpu gpu, Material material) {
        this.gpu = gpu;
        for (int first = 0; first < MAX_CORNERS; first += 4) {
            for (int corner : TRIANGLES) {
                indices.put((short) (first + corner));
            }
        }
        attach(VertexBuffer.Type.Position, 4, Format.Float, positions);
        attach(VertexBuffer.Type.TexCoord, 4, Format.Float, coordinates);
        attach(VertexBuffer.Type.Color, 4, Format.UnsignedByte, colors).setNormalized(true);
        mesh.setBuffer(VertexBuffer.Type.Index, 3, indices.flip());
        gpu.upload(mesh.getBuffer(VertexBuffer.Type.Index));
        geometry = Gpu.geometry(mesh, material);
    }

    /** Adds a corner. Four in a row, in order around its edge, make a quad. */
    public void corner(float x, float y, float z, float w, float s, float t, float p, float q, int argb) {
        if (!colors.hasRemaining()) {
            flush();
        }
        positions.put(x).put(y).put(z).put(w);
        coordinates.put(s).put(t).put(p).put(q);
        colors.putInt(argb);
    }

    /** Draws the quads and forgets them. */
    public void flush() {
        int quads = colors.position() / 16;
        if (quads == 0) {
            return;
        }
        mesh.getBuffer(VertexBuffer.Type.Position).updateData(positions.flip());
        mesh.getBuffer(VertexBuffer.Type.TexCoord).updateData(coordinates.flip());
        mesh.getBuffer(VertexBuffer.Type.Color).updateData(colors.flip());
        indices.limit(quads * TRIANGLES.length);
        mesh.updateCounts();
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
