package dev.rowlock.sim.scene;

import java.util.BitSet;
import java.util.List;

/**
 * A small map of the terrain, in the top right corner of a view. What is revealed stays so until the terrain is reset
 * or the map is told to forget. Dots last for a frame.
 */
public final class Minimap {
    /** The most dots in a frame. */
    public static final int MAX_DOTS = 128;

    private final Terrain terrain;
    private final BitSet revealed = new BitSet();
    private final Pool<Spot> dots = new Pool<>(MAX_DOTS, Spot::new);
    private int terrainResets;
    private float x;
    private float y;
    private float span;

    Minimap(Terrain terrain) {
        this.terrain = terrain;
    }

    /** Shows it in this frame, centred on a point, with so many tiles across and down. */
    public void show(float centreX, float centreY, float tilesAcross) {
        x = centreX;
        y = centreY;
        span = tilesAcross;
    }

    /** Puts the open tiles of a rectangle on the map. What lies outside the terrain is ignored. */
    public void reveal(int left, int top, int width, int height) {
        followTerrain();
        int from = Math.max(left, 0);
        int to = Math.min(left + width, terrain.width());
        for (int row = Math.max(top, 0); from < to && row < Math.min(top + height, terrain.height()); row++) {
            revealed.set(row * terrain.width() + from, row * terrain.width() + to);
        }
    }

    /** Blanks the map. */
    public void forget() {
        revealed.clear();
    }

    /** Marks a point in this frame, over earlier dots. A size of 1 suits a pilot. Off the map, it sticks to the edge. */
    public void dot(float dotX, float dotY, float size, int color) {
        dots.take().set(dotX, dotY, size, color, 1);
    }

    /** Whether it is shown in this frame. */
    public boolean isShown() {
        return span > 0;
    }

    /** Whether a tile is open and has been revealed. */
    public boolean shows(int tileX, int tileY) {
        followTerrain();
        return !terrain.isWall(tileX, tileY) && revealed.get(tileY * terrain.width() + tileX);
    }

    /** Its middle, in tiles from the left. */
    public float x() {
        return x;
    }

    /** Its middle, in tiles from the top. */
    public float y() {
        return y;
    }

    /** The number of tiles across it, and down it. */
    public float span() {
        return span;
    }

    /** This frame's dots, each with its size as its radius. */
    public List<Spot> dots() {
        return dots;
    }

    void begin() {
        span = 0;
        dots.reset();
    }

    private void followTerrain() {
        if (terrainResets != terrain.resets()) {
            terrainResets = terrain.resets();
            forget();
        }
    }
}
