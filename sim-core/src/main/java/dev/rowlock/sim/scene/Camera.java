package dev.rowlock.sim.scene;

/** What part of the world a view shows. Until a presenter aims it, that is the whole terrain. */
public final class Camera {
    private static final float MAX_SHAKE_TILES = 0.45f;
    private static final float CALMING_PER_SECOND = 1.8f;

    private static final float CLIMB_PER_SECOND = 7;

    /** A platform that is at least this far above the pilot is overhead, and not a step. */
    private static final float OVERHEAD_TILES = 0.9f;

    private static final float CUT_AWAY_TILES = 3;

    /** How far up the screen a tile of height carries, in tiles of ground. */
    private static final float LEAN = 0.65f;

    private boolean isAimed;
    private boolean isCut = true;
    private float climbShare;
    private float elevation;
    private float subjectElevation;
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

    /**
     * Says, once a frame, the elevation of whoever it follows. It rises after them smoothly, and platforms over their
     * head are cut away around its centre.
     */
    public void followElevation(float newElevation) {
        subjectElevation = newElevation;
        elevation += (newElevation - elevation) * (isCut ? 1 : climbShare);
        isCut = false;
    }

    /** The elevation that it looks at, in tiles. */
    public float elevation() {
        return elevation;
    }

    /** The elevation above which platforms would hide whoever it follows. */
    public float ceiling() {
        return subjectElevation + OVERHEAD_TILES;
    }

    /**
     * How much of a platform to show at a point, from 0 to 1. One that is overhead is never opaque, and all but goes
     * where it would come between the viewer and the centre.
     */
    public float platformOpacity(float atX, float atY, float top) {
        double distance = Math.hypot(atX - x, atY - y - LEAN * (top - elevation));
        return top <= ceiling() ? 1 : (float) Math.max(0.1, Math.min(0.1 + 0.3 * (distance - CUT_AWAY_TILES), 0.85));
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
        climbShare = 1 - (float) Math.exp(-CLIMB_PER_SECOND * elapsedSeconds);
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
        isCut = true;
    }

    private float sway(int radiansPerSecond) {
        return MAX_SHAKE_TILES * agitation * agitation * (float) Math.sin(seconds * radiansPerSecond);
    }
}
