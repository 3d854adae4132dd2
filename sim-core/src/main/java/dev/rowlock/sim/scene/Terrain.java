package dev.rowlock.sim.scene;

import dev.rowlock.sim.look.TileStyle;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The floor, walls and platforms. Unlike the rest of a scene, they stay from frame to frame until changed. Setting
 * what is already there costs next to nothing. Elevations are in tiles, and may be negative.
 */
@SuppressWarnings("ReferenceEquality") // A record's equals is too slow to ask of every tile in every frame.
public final class Terrain {
    /** The most platforms over one tile. */
    public static final int STOREYS = 3;

    /** How far a platform reaches down from its top, in tiles. */
    public static final float PLATFORM_THICKNESS = 0.2f;

    private static final int CORNERS = 4;
    private static final float FOOTING_TILES = 0.05f;

    private TileStyle[] tiles = new TileStyle[0];
    private float[] corners = new float[0];
    private @Nullable TileStyle[] platforms = new TileStyle[0];
    private float[] platformTops = new float[0];
    private int width;
    private int height;
    private int revision;
    private int resets;
    private boolean isFlat = true;

    Terrain() {}

    /**
     * Replaces the terrain by a flat rectangle of one style, whose top left corner is the origin. It allocates only for
     * more tiles than it has had before.
     */
    public void reset(int newWidth, int newHeight, TileStyle style) {
        width = newWidth;
        height = newHeight;
        if (width * height > tiles.length) {
            tiles = new TileStyle[width * height];
            corners = new float[CORNERS * tiles.length];
            platforms = new TileStyle[STOREYS * tiles.length];
            platformTops = new float[platforms.length];
        }
        Arrays.fill(tiles, style);
        Arrays.fill(corners, 0);
        Arrays.fill(platforms, null);
        isFlat = true;
        revision++;
        resets++;
    }

    /** Restyles the tile that covers from (x, y) to just short of (x + 1, y + 1). */
    public void set(int x, int y, TileStyle style) {
        int index = indexOf(x, y);
        if (tiles[index] != style) {
            tiles[index] = style;
            revision++;
        }
    }

    /** Makes a tile a level step, ledge or pit. A wall's own height comes on top of this. */
    public void setElevation(int x, int y, float elevation) {
        setRamp(x, y, elevation, 0, 0);
    }

    /** Tilts a tile about the elevation of its middle, by how much it rises from side to side along x and along y. */
    public void setRamp(int x, int y, float elevation, float riseX, float riseY) {
        int first = CORNERS * indexOf(x, y);
        for (int corner = 0; corner < CORNERS; corner++) {
            float level = elevation + (corner % 2 - 0.5f) * riseX + ((corner >> 1) - 0.5f) * riseY;
            if (corners[first + corner] != level) {
                corners[first + corner] = level;
                isFlat = false;
                revision++;
            }
        }
    }

    /**
     * Hangs a slab over a tile, to be walked on and under. It does not block sight.
     *
     * @param storey which of the tile's {@link #STOREYS} platforms, from 0
     * @param style null to take it away
     */
    public void setPlatform(int x, int y, int storey, @Nullable TileStyle style, float top) {
        int index = indexOf(x, y, storey);
        if (platforms[index] != style || (style != null && platformTops[index] != top)) {
            platforms[index] = style;
            platformTops[index] = top;
            isFlat = false;
            revision++;
        }
    }

    /** The style of a tile within the width and height. */
    public TileStyle get(int x, int y) {
        return tiles[indexOf(x, y)];
    }

    /** Whether a tile is within the width and height. */
    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    /** Whether a tile blocks sight: its style has a height, or it is outside the terrain. */
    public boolean isWall(int x, int y) {
        return !contains(x, y) || tiles[y * width + x].height() > 0;
    }

    /** Whether no elevation, ramp or platform has been set since the last reset. */
    public boolean isFlat() {
        return isFlat;
    }

    /** The elevation of a tile's floor, at shares from 0 to 1 of the way across it and down it. */
    public float elevation(int x, int y, float across, float down) {
        int first = CORNERS * indexOf(x, y);
        float origin = corners[first];
        return origin + across * (corners[first + 1] - origin) + down * (corners[first + 2] - origin);
    }

    /** The elevation of the floor at a point, which is 0 outside the terrain. */
    public float floorAt(float x, float y) {
        if (isFlat) {
            return 0;
        }
        int tileX = (int) Math.floor(x);
        int tileY = (int) Math.floor(y);
        return contains(tileX, tileY) ? elevation(tileX, tileY, x - tileX, y - tileY) : 0;
    }

    /** The elevation of what a thing stands on or would land on: the highest platform not above it, or the floor. */
    public float surfaceUnder(float x, float y, float elevation) {
        float surface = floorAt(x, y);
        for (int storey = 0; !isFlat && storey < STOREYS && contains((int) x, (int) y); storey++) {
            int index = indexOf((int) x, (int) y, storey);
            if (platforms[index] != null && platformTops[index] <= elevation + FOOTING_TILES) {
                surface = Math.max(surface, platformTops[index]);
            }
        }
        return surface;
    }

    /** The style of one of a tile's platforms, or null if it has none on that storey. */
    public @Nullable TileStyle platform(int x, int y, int storey) {
        return platforms[indexOf(x, y, storey)];
    }

    /** The elevation of the top of a platform. */
    public float platformTop(int x, int y, int storey) {
        return platformTops[indexOf(x, y, storey)];
    }

    /** The number of tiles along x. */
    public int width() {
        return width;
    }

    /** The number of tiles along y. */
    public int height() {
        return height;
    }

    /** A number that changes whenever a tile does, so that meshes are rebuilt only then. */
    public int revision() {
        return revision;
    }

    int resets() {
        return resets;
    }

    private int indexOf(int x, int y) {
        return Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width);
    }

    private int indexOf(int x, int y, int storey) {
        return STOREYS * indexOf(x, y) + Objects.checkIndex(storey, STOREYS);
    }
}
