package dev.rowlock.sim.scene;

/** What part of the world a view shows. Until a presenter aims it, that is the whole terrain. */
public final class Camera {
    private static final float MAX_SHAKE_TILES = 0.45f;
    private static final float CALMING_PER_SECOND = 1.8f;

    private boolean isAimed;
    private float x;
    private float y;
    private float width;
    private float height;
    private float agitation;
    private double seconds;

    Camera() {}

    /** Centres on a point, and shows at least so many tiles across and down, whatever the screen's shape. */
    public void lookAt(float centreX, float centreY, float tilesAcross, float tilesDown) {
        isAimed = true;
        x = centreX;
        y = centreY;
        width = tilesAcross;
        height = tilesDown;
    }

    /** Shakes for a moment, with a strength from 0 to 1. Shakes do not add up: the strongest wins. */
    public void shake(float strength) {
        agitation = Math.max(agitation, Math.min(strength, 1));
    }

    /** The centre, without shake, in tiles from the left. */
    public float x() {
        return x;
    }

    /** The centre, without shake, in tiles from the top. */
    public float y() {
        return y;
    }

    /** The fewest tiles to show across. */
    public float width() {
        return width;
    }

    /** The fewest tiles to show from top to bottom. */
    public float height() {
        return height;
    }

    /** What to add to {@link #x}, unless the player has turned shake off. */
    public float shakeX() {
        return sway(71);
    }

    /** What to add to {@link #y}, unless the player has turned shake off. */
    public float shakeY() {
        return sway(53);
    }

    void begin(float elapsedSeconds, Terrain terrain) {
        seconds += elapsedSeconds;
        agitation = Math.max(agitation - CALMING_PER_SECOND * elapsedSeconds, 0);
        if (!isAimed) {
            x = terrain.width() / 2f;
            y = terrain.height() / 2f;
            width = terrain.width() + 2f;
            height = terrain.height() + 2f;
        }
    }

    void calm() {
        agitation = 0;
    }

    private float sway(int radiansPerSecond) {
        return MAX_SHAKE_TILES * agitation * agitation * (float) Math.sin(seconds * radiansPerSecond);
    }
}
