package dev.rowlock.jme.gpu;

import com.jme3.scene.Mesh;

/** A mesh that is told how much of it to draw, since the engine's own recount allocates. */
public final class CountedMesh extends Mesh {
    private int vertices;
    private int instances = 1;

    /** An empty mesh. */
    public CountedMesh() {}

    /** Says how many vertices its buffers now hold. */
    public void setVertexCount(int count) {
        vertices = count;
    }

    /** Says how many instances its buffers now hold. */
    public void setInstanceCount(int count) {
        instances = count;
    }

    @Override
    public int getVertexCount() {
        return vertices;
    }

    @Override
    public int getInstanceCount() {
        return instances;
    }
}
