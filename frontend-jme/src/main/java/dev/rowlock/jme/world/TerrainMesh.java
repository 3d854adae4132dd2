package dev.rowlock.jme.world;

import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.scene.Terrain;

/** Builds the tops and sides of a square of tiles, with the walls' shade baked in. */
final class TerrainMesh {
    static final int CHUNK_TILES = 16;

    // A tile's corners, clockwise from the top left.
    private static final int[] CORNER_X = {0, 1, 1, 0};
    private static final int[] CORNER_Y = {0, 0, 1, 1};
    // The side that runs from each corner to the next: north, east, south and west.
    private static final int[] NORMAL_X = {0, 1, 0, -1};
    private static final int[] NORMAL_Y = {-1, 0, 1, 0};
    private static final float[] SIDE_SHADE = {0.5f, 0.42f, 0.58f, 0.7f};
    // How much a wall at each corner of a vertex darkens it. The sun is to the north-west.
    private static final float[] WALL_SHADOW = {0.45f, 0.62f, 0.8f, 0.62f};
    // Lamps are low, so a wall's top takes less of their light.
    private static final float TOP_LIGHT = 0.45f;
    private static final float RIM_TILES = 0.07f;
    private static final float[] RIM_SHADE = {1.55f, 1.15f, 1.4f, 1.55f};

    private final Terrain terrain;
    private final MeshBuilder mesh = new MeshBuilder();

    private TerrainMesh(Terrain terrain) {
        this.terrain = terrain;
    }

    static Mesh of(Terrain terrain, int left, int top) {
        var chunk = new TerrainMesh(terrain);
        for (int y = top; y < Math.min(top + CHUNK_TILES, terrain.height()); y++) {
            for (int x = left; x < Math.min(left + CHUNK_TILES, terrain.width()); x++) {
                chunk.addTop(x, y);
                for (int side = 0; side < 4; side++) {
                    chunk.addSide(x, y, side);
                }
            }
        }
        return chunk.mesh.build();
    }

    private void addTop(int x, int y) {
        TileStyle tile = terrain.get(x, y);
        // Courses of brick belong on a wall's sides, under a plain capstone.
        boolean isCapped = tile.height() > 0 && tile.texture() == TileStyle.Texture.BRICKS;
        int layer = Masonry.layer(isCapped ? TileStyle.Texture.SLABS : tile.texture(), x, y);
        float tone = 0.93f + 0.14f * Masonry.hash(x, y, 3);
        for (int corner = 0; corner < 4; corner++) {
            int atX = x + CORNER_X[corner];
            int atY = y + CORNER_Y[corner];
            mesh.put(VertexBuffer.Type.Position, atX, atY, tile.height())
                    .put(VertexBuffer.Type.TexCoord, CORNER_X[corner], CORNER_Y[corner], layer)
                    .put(VertexBuffer.Type.TexCoord2, atX, atY, tile.height() > 0 ? TOP_LIGHT : 1)
                    .putColor(VertexBuffer.Type.Color, tile.color(), tone * shade(atX, atY, tile.height()))
                    .putColor(VertexBuffer.Type.TexCoord3, tile.accent(), 1);
        }
        mesh.face(4);
    }

    private void addSide(int x, int y, int side) {
        TileStyle tile = terrain.get(x, y);
        float foot = height(x + NORMAL_X[side], y + NORMAL_Y[side]);
        if (foot >= tile.height()) {
            return;
        }
        for (int corner = 0; corner < 4; corner++) {
            int end = (side + 1 - CORNER_X[corner]) % 4;
            int atX = x + CORNER_X[end];
            int atY = y + CORNER_Y[end];
            boolean isTop = CORNER_Y[corner] == 0;
            float shade = SIDE_SHADE[side] * (isTop ? 1 : 0.55f);
            mesh.put(VertexBuffer.Type.Position, atX, atY, isTop ? tile.height() : foot)
                    .put(
                            VertexBuffer.Type.TexCoord,
                            CORNER_X[corner],
                            CORNER_Y[corner],
                            Masonry.layer(tile.texture(), x, y))
                    .put(VertexBuffer.Type.TexCoord2, atX + NORMAL_X[side], atY + NORMAL_Y[side], 1)
                    .putColor(VertexBuffer.Type.Color, tile.color(), shade)
                    .putColor(VertexBuffer.Type.TexCoord3, tile.accent(), 0.7f * shade);
        }
        mesh.face(4);
        addRim(x, y, side);
    }

    /** A bright strip along an open edge of a wall's top, which sets the wall off from the floor. */
    private void addRim(int x, int y, int side) {
        TileStyle tile = terrain.get(x, y);
        for (int corner = 0; corner < 4; corner++) {
            int end = (side + CORNER_X[corner]) % 4;
            float atX = x + CORNER_X[end] - CORNER_Y[corner] * NORMAL_X[side] * RIM_TILES;
            float atY = y + CORNER_Y[end] - CORNER_Y[corner] * NORMAL_Y[side] * RIM_TILES;
            mesh.put(VertexBuffer.Type.Position, atX, atY, tile.height() + 0.01f)
                    .put(VertexBuffer.Type.TexCoord, 0.5f, 0.5f, Masonry.layer(TileStyle.Texture.SLABS, 0, 0))
                    .put(VertexBuffer.Type.TexCoord2, atX, atY, TOP_LIGHT)
                    .putColor(VertexBuffer.Type.Color, tile.color(), RIM_SHADE[side])
                    .putColor(VertexBuffer.Type.TexCoord3, tile.accent(), 1);
        }
        mesh.face(4);
    }

    private float shade(int vertexX, int vertexY, float level) {
        float shade = 1;
        for (int corner = 0; corner < 4; corner++) {
            if (height(vertexX - 1 + CORNER_X[corner], vertexY - 1 + CORNER_Y[corner]) > level) {
                shade *= WALL_SHADOW[corner];
            }
        }
        return shade;
    }

    private float height(int x, int y) {
        boolean isInside = x >= 0 && y >= 0 && x < terrain.width() && y < terrain.height();
        return isInside ? terrain.get(x, y).height() : 0;
    }
}
