package dev.rowlock.sim.scene;

import dev.rowlock.sim.look.FogStyle;

/**
 * What one view can see: all that no wall hides from an eye, with nothing remembered. Each frame starts without fog.
 * Frontends show nothing that stands in it, unless that was declared to draw over it.
 */
public final class Fog {
    /** The farthest that an eye sees, in tiles. */
    public static final int MAX_RANGE = 30;

    /** How far in front of a wall its face is looked at, in tiles: more than the gap between two sightlines. */
    private static final float BEFORE_FACE = 0.06f;

    private final Terrain terrain;
    private final Sightlines sightlines;
    private FogStyle style = new FogStyle(1, 1, 1);
    private boolean isOn;
    private boolean isCast;
    private float eyeX;
    private float eyeY;
    private float range;
    private int terrainRevision;
    private int revision;

    Fog(Terrain terrain) {
        this.terrain = terrain;
        sightlines = new Sightlines(terrain);
    }

    /** Hides, in this frame, all that cannot be seen from a point or is more than so many tiles from it. */
    public void lookFrom(float x, float y, float rangeTiles, FogStyle newStyle) {
        float newRange = Math.min(rangeTiles, MAX_RANGE);
        if (x != eyeX || y != eyeY || newRange != range || terrain.revision() != terrainRevision || !isIn(newStyle)) {
            eyeX = x;
            eyeY = y;
            range = newRange;
            style = newStyle;
            terrainRevision = terrain.revision();
            isCast = false;
            revision++;
        }
        isOn = true;
    }

    /** Whether any of a point shows. Without fog, every point does. */
    public boolean sees(float x, float y) {
        return clarity(x, y) > 0;
    }

    /** How well a point is seen, from 0 in the fog to 1 in full sight. */
    public float clarity(float x, float y) {
        if (!isOn) {
            return 1;
        }
        cast();
        int tileX = (int) Math.floor(x);
        int tileY = (int) Math.floor(y);
        return terrain.isWall(tileX, tileY) ? wallClarity(x, y, tileX, tileY) : floorClarity(x, y);
    }

    /** Whether a tile is wholly in the fog. It is quick, and may say no of one that only borders on what is seen. */
    public boolean covers(int tileX, int tileY) {
        if (!isOn) {
            return false;
        }
        cast();
        int reach = terrain.isWall(tileX, tileY) ? 1 : 0;
        for (int y = tileY - reach; y <= tileY + reach; y++) {
            for (int x = tileX - reach; x <= tileX + reach; x++) {
                if (sightlines.touches(x, y)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether there is fog in this frame. */
    public boolean isOn() {
        return isOn;
    }

    /** Where the eye is, in tiles from the left. */
    public float eyeX() {
        return eyeX;
    }

    /** Where the eye is, in tiles from the top. */
    public float eyeY() {
        return eyeY;
    }

    /** How far the eye sees, in tiles. */
    public float range() {
        return range;
    }

    /** A number that changes whenever what is seen does, so that a picture of it is redrawn only then. */
    public int revision() {
        return revision;
    }

    void lift() {
        isOn = false;
    }

    @SuppressWarnings("ReferenceEquality") // An equal style only costs another cast.
    private boolean isIn(FogStyle other) {
        return style == other;
    }

    private void cast() {
        if (!isCast) {
            isCast = true;
            sightlines.cast(eyeX, eyeY, range);
        }
    }

    private float floorClarity(float x, float y) {
        float dx = x - eyeX;
        float dy = y - eyeY;
        float distance = (float) Math.sqrt(dx * dx + dy * dy);
        float nearness = Math.min((range - distance) / style.rangeFade(), 1);
        return nearness <= 0
                ? 0
                : nearness * sightlines.clearance(dx, dy, distance, style.shadowFade()) / style.shadowFade();
    }

    /** A wall takes its light from the nearest point of each open tile around it. */
    private float wallClarity(float x, float y, int tileX, int tileY) {
        float clarity = 0;
        for (int openY = tileY - 1; openY <= tileY + 1; openY++) {
            for (int openX = tileX - 1; openX <= tileX + 1; openX++) {
                if (sightlines.touches(openX, openY)) {
                    float depth = Math.max(distanceTo(openX, x), distanceTo(openY, y));
                    float lit = Math.min((style.wallDepth() - depth) / style.shadowFade(), 1);
                    if (lit > clarity) {
                        clarity = Math.max(clarity, lit * floorClarity(within(openX, x), within(openY, y)));
                    }
                }
            }
        }
        return clarity;
    }

    private static float distanceTo(int tile, float place) {
        return Math.max(tile - place, place - tile - 1);
    }

    private static float within(int tile, float place) {
        return Math.max(tile + BEFORE_FACE, Math.min(place, tile + 1 - BEFORE_FACE));
    }
}
