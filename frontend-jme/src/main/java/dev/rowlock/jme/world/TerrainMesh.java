package dev.rowlock.jme.world;

import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.look.TileStyle.Texture;
import dev.rowlock.sim.scene.Terrain;
import java.util.function.BiConsumer;

/** Builds the tops and sides of a square of tiles or of its platforms, with the walls' shade baked in. */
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
    // Higher ground is brighter, which is the plainest sign of its height from above.
    private static final float BRIGHTER_PER_TILE = 0.16f;
    private static final float UNDER_PLATFORM = 0.62f;
    private static final float FLUSH_TILES = 0.01f;
    private static final float SEAMLESS_TILES = 3;

    private final Terrain terrain;
    private final MeshBuilder mesh = new MeshBuilder();

    private TerrainMesh(Terrain terrain) {
        this.terrain = terrain;
    }

    static Mesh ofFloors(Terrain terrain, int left, int top) {
        var chunk = new TerrainMesh(terrain);
        return chunk.build(left, top, chunk::addTile);
    }

    static Mesh ofPlatforms(Terrain terrain, int left, int top) {
        var chunk = new TerrainMesh(terrain);
        return chunk.build(left, top, chunk::addPlatforms);
    }

    private Mesh build(int left, int top, BiConsumer<Integer, Integer> adder) {
        for (int y = top; y < Math.min(top + CHUNK_TILES, terrain.height()); y++) {
            for (int x = left; x < Math.min(left + CHUNK_TILES, terrain.width()); x++) {
                adder.accept(x, y);
            }
        }
        return mesh.build();
    }

    private void addTile(int x, int y) {
        var block = new Block(x, y, terrain.get(x, y), (across, down) -> top(x, y, across, down));
        addTop(block, false);
        for (int side = 0; side < 4; side++) {
            int towardsX = NORMAL_X[side];
            int towardsY = NORMAL_Y[side];
            addSide(block, side, (across, down) -> top(x + towardsX, y + towardsY, across - towardsX, down - towardsY));
        }
    }

    private void addPlatforms(int x, int y) {
        for (int storey = 0; storey < Terrain.STOREYS; storey++) {
            TileStyle style = terrain.platform(x, y, storey);
            float level = terrain.platformTop(x, y, storey);
            if (style != null) {
                var block = new Block(x, y, style, (across, down) -> level);
                addTop(block, true);
                for (int side = 0; side < 4; side++) {
                    if (!hasPlatform(
                            x + NORMAL_X[side], y + NORMAL_Y[side], level - FLUSH_TILES, level + FLUSH_TILES)) {
                        addSide(block, side, (across, down) -> level - Terrain.PLATFORM_THICKNESS);
                    }
                }
            }
        }
    }

    private void addTop(Block block, boolean isPlatform) {
        TileStyle style = block.style();
        // Courses of brick belong on a wall's sides, under a plain capstone.
        Texture texture = block.isWall() && style.texture() == Texture.BRICKS ? Texture.SLABS : style.texture();
        boolean isSeamless = Masonry.isSeamless(texture);
        float tone = isSeamless ? 1 : 0.93f + 0.14f * Masonry.hash(block.x(), block.y(), 3);
        for (int corner = 0; corner < 4; corner++) {
            int x = block.x() + CORNER_X[corner];
            int y = block.y() + CORNER_Y[corner];
            float z = block.top().at(CORNER_X[corner], CORNER_Y[corner]);
            float shade = tone * shade(x, y, z) * (isPlatform ? 1 : brightness(z - style.height()));
            mesh.put(VertexBuffer.Type.Position, x, y, z);
            putTexture(
                    block,
                    texture,
                    isSeamless ? x / SEAMLESS_TILES : CORNER_X[corner],
                    isSeamless ? y / SEAMLESS_TILES : CORNER_Y[corner]);
            putPaint(block, x, y, block.isWall() || isPlatform ? TOP_LIGHT : 1, shade, 1);
        }
        mesh.face(4);
    }

    private void addSide(Block block, int side, Level foot) {
        int next = (side + 1) % 4;
        float drop = Math.max(block.above(foot, side), block.above(foot, next));
        if (drop < FLUSH_TILES) {
            return;
        }
        Texture texture = block.style().texture();
        float span = Masonry.isSeamless(texture) ? SEAMLESS_TILES : 1;
        for (int corner = 0; corner < 4; corner++) {
            int end = CORNER_X[corner] == 0 ? next : side;
            int x = block.x() + CORNER_X[end];
            int y = block.y() + CORNER_Y[end];
            float down = CORNER_Y[corner] * Math.max(block.above(foot, end), 0);
            float shade = SIDE_SHADE[side] * (CORNER_Y[corner] == 0 ? 1 : 0.55f);
            mesh.put(VertexBuffer.Type.Position, x, y, block.top().at(CORNER_X[end], CORNER_Y[end]) - down);
            putTexture(block, texture, (span > 1 ? x + y : CORNER_X[corner]) / span, down / Math.min(drop, 1) / span);
            putPaint(block, x + NORMAL_X[side], y + NORMAL_Y[side], 1, shade, 0.7f * shade);
        }
        mesh.face(4);
        addRim(block, side);
    }

    /** A bright strip along an open edge of a top, which sets it off from what lies below. */
    private void addRim(Block block, int side) {
        for (int corner = 0; corner < 4; corner++) {
            int end = (side + CORNER_X[corner]) % 4;
            float across = CORNER_X[end] - CORNER_Y[corner] * NORMAL_X[side] * RIM_TILES;
            float down = CORNER_Y[end] - CORNER_Y[corner] * NORMAL_Y[side] * RIM_TILES;
            float x = block.x() + across;
            float y = block.y() + down;
            mesh.put(VertexBuffer.Type.Position, x, y, block.top().at(across, down) + 0.01f);
            putTexture(block, Texture.SLABS, 0.5f, 0.5f);
            putPaint(block, x, y, TOP_LIGHT, RIM_SHADE[side] * (block.isWall() ? 1 : 1.5f), 1);
        }
        mesh.face(4);
    }

    private void putTexture(Block block, Texture texture, float u, float v) {
        int layer = Masonry.layer(texture, block.x(), block.y());
        mesh.put(VertexBuffer.Type.TexCoord, u, v, layer, texture == Texture.MOLTEN ? 1 : 0);
    }

    private void putPaint(Block block, float lightX, float lightY, float lightShare, float shade, float accentShade) {
        mesh.put(
                        VertexBuffer.Type.TexCoord2,
                        lightX,
                        lightY,
                        lightShare,
                        block.top().at(0, 0))
                .putColor(VertexBuffer.Type.Color, block.style().color(), shade)
                .putColor(VertexBuffer.Type.TexCoord3, block.style().accent(), accentShade);
    }

    private float shade(int vertexX, int vertexY, float level) {
        float shade = 1;
        for (int corner = 0; corner < 4; corner++) {
            int x = vertexX - 1 + CORNER_X[corner];
            int y = vertexY - 1 + CORNER_Y[corner];
            if (terrain.contains(x, y) && top(x, y, 1 - CORNER_X[corner], 1 - CORNER_Y[corner]) > level + FLUSH_TILES) {
                shade *= WALL_SHADOW[corner];
            } else if (hasPlatform(x, y, level + FLUSH_TILES, Float.MAX_VALUE)) {
                shade *= (float) Math.pow(UNDER_PLATFORM, 0.25);
            }
        }
        return shade;
    }

    private static float brightness(float elevation) {
        return Math.max(0.6f, Math.min(1 + BRIGHTER_PER_TILE * elevation, 1.5f));
    }

    private boolean hasPlatform(int x, int y, float lowest, float highest) {
        for (int storey = 0; terrain.contains(x, y) && storey < Terrain.STOREYS; storey++) {
            float level = terrain.platformTop(x, y, storey);
            if (terrain.platform(x, y, storey) != null && level > lowest && level < highest) {
                return true;
            }
        }
        return false;
    }

    private float top(int x, int y, float across, float down) {
        return terrain.contains(x, y)
                ? terrain.elevation(x, y, across, down) + terrain.get(x, y).height()
                : 0;
    }

    /** An elevation at each point of a tile, which is given in shares from its top left corner. */
    private interface Level {
        float at(float across, float down);
    }

    /** A floor, wall or platform. */
    private record Block(int x, int y, TileStyle style, Level top) {
        boolean isWall() {
            return style.height() > 0;
        }

        float above(Level other, int corner) {
            return top.at(CORNER_X[corner], CORNER_Y[corner]) - other.at(CORNER_X[corner], CORNER_Y[corner]);
        }
    }
}
