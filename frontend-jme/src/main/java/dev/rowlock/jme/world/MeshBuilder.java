package dev.rowlock.jme.world;

import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.rowlock.jme.gpu.CountedMesh;
import dev.rowlock.sim.look.Colors;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Collects convex faces, each clockwise as seen from outside, into a mesh that never changes. */
final class MeshBuilder {
    private final Map<VertexBuffer.Type, List<float[]>> attributes = new EnumMap<>(VertexBuffer.Type.class);
    private final IntStream.Builder indices = IntStream.builder();
    private int vertices;

    MeshBuilder put(VertexBuffer.Type attribute, float... values) {
        attributes.computeIfAbsent(attribute, unused -> new ArrayList<>()).add(values);
        return this;
    }

    MeshBuilder putColor(VertexBuffer.Type attribute, int rgb, float shade) {
        return put(attribute, Colors.red(rgb) * shade, Colors.green(rgb) * shade, Colors.blue(rgb) * shade);
    }

    /** Joins the vertices that were last put into a face. */
    void face(int corners) {
        for (int i = 2; i < corners; i++) {
            indices.add(vertices).add(vertices + i - 1).add(vertices + i);
        }
        vertices += corners;
    }

    CountedMesh build() {
        var mesh = new CountedMesh();
        mesh.setVertexCount(vertices);
        attributes.forEach((attribute, values) -> {
            int components = values.get(0).length;
            FloatBuffer buffer = BufferUtils.createFloatBuffer(components * values.size());
            values.forEach(buffer::put);
            mesh.setBuffer(attribute, components, buffer.flip());
        });
        mesh.setBuffer(VertexBuffer.Type.Index, 3, indices.build().toArray());
        mesh.setStatic();
        return mesh;
    }
}
