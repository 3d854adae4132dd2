package dev.rowlock.jme.world;

import static dev.rowlock.jme.world.TerrainMesh.CHUNK_TILES;

import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.Vector4f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import dev.rowlock.jme.gpu.Gpu;
import dev.rowlock.sim.scene.Camera;
import dev.rowlock.sim.scene.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws the floor, walls and platforms in chunks, each built when it first comes into sight. */
final class Ground {
    /** How much farther than flat ground a high or deep chunk may be, and still show. */
    private static final float RELIEF_TILES = 6;

    private final Gpu gpu;
    private final Material floors;
    private final Material underfoot;
    private final Material overhead;
    private final List<Material> materials;
    private final Vector4f subject = new Vector4f();
    private final List<Chunk> inSight = new ArrayList<>();
    private @Nullable Terrain built;
    private int revision;
    private boolean hasFineLight;
    private @Nullable FogMask mask;
    private @Nullable Chunk[] chunks = new Chunk[0];

    Ground(Gpu gpu, Material material) {
        this.gpu = gpu;
        floors = material;
        floors.setTexture("Stone", Masonry.paint());
        underfoot = copyOf(floors, "Underfoot");
        overhead = copyOf(floors, "Overhead");
        overhead.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        overhead.getAdditionalRenderState().setDepthWrite(false);
        materials = List.of(floors, underfoot, overhead);
    }

    /** Reads the light at every pixel, or else only at the corners of tiles. */
    void setFineLight(boolean isFine) {
        for (int i = 0; isFine != hasFineLight && i < materials.size(); i++) {
            materials.get(i).setBoolean("FineLight", isFine);
        }
        hasFineLight = isFine;
    }

    /** Darkens what a mask hides, or nothing if there is none. */
    void setFog(@Nullable FogMask newMask) {
        for (int i = 0; newMask != mask && i < materials.size(); i++) {
            materials.get(i).setBoolean("Fogged", newMask != null);
            if (newMask != null) {
                materials.get(i).setTexture("Fog", newMask.texture());
                materials.get(i).setVector4("FogArea", newMask.area());
            }
        }
        mask = newMask;
    }

    /** Draws all but the platforms over the head of whoever the camera follows. */
    void draw(Terrain terrain, Lens lens, Camera camera) {
        subject.set(camera.x(), camera.y(), camera.elevation(), camera.ceiling());
        findChunks(terrain, lens);
        for (int i = 0; i < inSight.size(); i++) {
            gpu.draw(inSight.get(i).floors());
            draw(inSight.get(i).underfoot());
        }
    }

    /** Draws the rest, through which what has been drawn shows. */
    void drawOverhead() {
        for (int i = 0; i < inSight.size(); i++) {
            draw(inSight.get(i).overhead());
        }
    }

    private void draw(@Nullable Geometry platforms) {
        if (platforms != null) {
            gpu.draw(platforms);
        }
    }

    private void findChunks(Terrain terrain, Lens lens) {
        int columns = (terrain.width() + CHUNK_TILES - 1) / CHUNK_TILES;
        int rows = (terrain.height() + CHUNK_TILES - 1) / CHUNK_TILES;
        if (terrain != built || terrain.revision() != revision) {
            built = terrain;
            revision = terrain.revision();
            chunks = new Chunk[columns * rows];
        }
        float half = CHUNK_TILES / 2f;
        float reach = terrain.isFlat() ? half : half + RELIEF_TILES;
        inSight.clear();
        for (int i = 0; i < chunks.length; i++) {
            int left = i % columns * CHUNK_TILES;
            int top = i / columns * CHUNK_TILES;
            if (lens.sees(left + half, top + half, lens.centreElevation(), reach)) {
                Chunk chunk = chunks[i];
                if (chunk == null) {
                    chunk = build(terrain, left, top);
                    chunks[i] = chunk;
                }
                inSight.add(chunk);
            }
        }
    }

    private Chunk build(Terrain terrain, int left, int top) {
        Geometry solid = Gpu.geometry(TerrainMesh.ofFloors(terrain, left, top), floors);
        Mesh platforms = TerrainMesh.ofPlatforms(terrain, left, top);
        return platforms.getVertexCount() == 0
                ? new Chunk(solid, null, null)
                : new Chunk(solid, Gpu.geometry(platforms, underfoot), Gpu.geometry(platforms, overhead));
    }

    /** Unlike a clone, it shares the vectors that change in place from frame to frame. */
    private Material copyOf(Material original, String pass) {
        Material copy = gpu.material("Terrain");
        original.getParams().forEach(param -> copy.setParam(param.getName(), param.getVarType(), param.getValue()));
        copy.setBoolean(pass, true);
        copy.setVector4("Subject", subject);
        return copy;
    }

    /** The platforms are drawn twice, and each pass leaves out those of the other. */
    private record Chunk(
            Geometry floors,
            @Nullable Geometry underfoot,
            @Nullable Geometry overhead) {}
}
