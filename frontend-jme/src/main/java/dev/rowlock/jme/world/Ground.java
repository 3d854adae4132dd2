package dev.rowlock.jme.world;

import static dev.rowlock.jme.world.TerrainMesh.CHUNK_TILES;

import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import dev.rowlock.jme.gpu.Gpu;
import dev.rowlock.sim.scene.Terrain;
import org.jspecify.annotations.Nullable;

/** Draws the floor and walls in chunks, each built when it first comes into sight. */
final class Ground {
    private final Gpu gpu;
    private final Material material;
    private @Nullable Terrain built;
    private int revision;
    private boolean hasFineLight;
    private @Nullable Geometry[] chunks = new Geometry[0];

    Ground(Gpu gpu, Material material) {
        this.gpu = gpu;
        this.material = material;
        material.setTexture("Stone", Masonry.paint());
    }

    /** Reads the light at every pixel, or else only at the corners of tiles. */
    void setFineLight(boolean isFine) {
        if (isFine != hasFineLight) {
            hasFineLight = isFine;
            material.setBoolean("FineLight", isFine);
        }
    }

    void draw(Terrain terrain, Lens lens) {
        int columns = (terrain.width() + CHUNK_TILES - 1) / CHUNK_TILES;
        int rows = (terrain.height() + CHUNK_TILES - 1) / CHUNK_TILES;
        if (terrain != built || terrain.revision() != revision) {
            built = terrain;
            revision = terrain.revision();
            chunks = new Geometry[columns * rows];
        }
        float half = CHUNK_TILES / 2f;
        for (int i = 0; i < chunks.length; i++) {
            int left = i % columns * CHUNK_TILES;
            int top = i / columns * CHUNK_TILES;
            if (lens.sees(left + half, top + half, half)) {
                Geometry chunk = chunks[i];
                if (chunk == null) {
                    chunk = Gpu.geometry(TerrainMesh.of(terrain, left, top), material);
                    chunks[i] = chunk;
                }
                gpu.draw(chunk);
            }
        }
    }
}
