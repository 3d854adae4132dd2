package dev.rowlock.sim.scene;

import dev.rowlock.sim.look.TileStyle;
import java.util.Arrays;
import java.util.Objects;

/** The floor and walls. Unlike the rest of a scene, they stay from frame to frame until changed. */
public final class Terrain {
    private TileStyle[] tiles = new TileStyle[0];
    private int width;
    private int height;
    private int revision;

    Terrain() {}

    /** Replaces the terrain by a rectangle of one style, whose top left corner is the origin. It allocates. */
    public void reset(int newWidth, int newHeight, TileStyle style) {
        width = newWidth;
        height = newHeight;
        tiles = new TileStyle[width * height];
        Arrays.fill(tiles, style);
        revision++;
    }

    /** Restyles the tile that covers from (x, y) to just short of (x + 1, y + 1). */
    @SuppressWarnings("ReferenceEquality") // A record's equals is too slow to ask of every tile in every frame.
    public void set(int x, int y, TileStyle style) {
        int index = indexOf(x, y);
        if (tiles[index] != style) {
            tiles[index] = style;
            revision++;
        }
    }

    /** The style of a tile within the width and height. */
    public TileStyle get(int x, int y) {
        return tiles[indexOf(x, y)];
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

    private int indexOf(int x, int y) {
        return Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width);
    }
}
