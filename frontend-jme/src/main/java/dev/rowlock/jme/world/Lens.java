package dev.rowlock.jme.world;

import com.jme3.math.Matrix4f;
import dev.rowlock.sim.scene.Camera;
import dev.rowlock.sim.scene.Terrain;

/**
 * How one view's world maps to its share of the window: a camera south of its subject, looking down at a tilt.
 * Places on the screen are fractions of the whole window, from its top left corner.
 */
public final class Lens {
    /** The height at which bullets fly and the mouse aims, in tiles. */
    static final float PLAY_HEIGHT = 0.25f;

    static final float COS = (float) Math.cos(Math.toRadians(33));
    static final float SIN = (float) Math.sqrt(1 - COS * COS);

    private static final int HIDING_TILES = 5;
    private static final float DISTANCE_PER_REACH = 4.2f;
    // Perspective fits fewer tiles into the near half of a view than into the far half.
    private static final float NEAR_EDGE_ALLOWANCE = 1.16f;

    private float left;
    private float top;
    private float width = 1;
    private float height = 1;
    private float centreX;
    private float centreY;
    private float centreElevation;
    private float reachAcross = 1;
    private float reachDown = 1;
    private float distance = 1;

    /** A lens on the whole window that awaits its first {@link #aim}. */
    public Lens() {}

    /** Takes one of several equal shares of a window: side by side for two, and in a grid for more. */
    public void share(int index, int count) {
        int columns = (int) Math.ceil(Math.sqrt(count));
        int rows = (count + columns - 1) / columns;
        int row = index / columns;
        width = 1f / Math.min(columns, count - row * columns);
        height = 1f / rows;
        left = index % columns * width;
        top = row * height;
    }

    /** Follows a camera, in a window whose width is {@code aspect} times its height. */
    public void aim(Camera camera, float aspect, boolean shakes) {
        float ownAspect = aspect * width / height;
        centreX = camera.x() + (shakes ? camera.shakeX() : 0);
        centreY = camera.y() + (shakes ? camera.shakeY() : 0);
        centreElevation = camera.elevation();
        reachDown = Math.max(NEAR_EDGE_ALLOWANCE * camera.height() * COS, camera.width() / ownAspect) / 2;
        reachAcross = reachDown * ownAspect;
        distance = DISTANCE_PER_REACH * reachDown;
    }

    /** The left edge of its share. */
    public float left() {
        return left;
    }

    /** The top edge of its share. */
    public float top() {
        return top;
    }

    /** The width of its share. */
    public float width() {
        return width;
    }

    /** The height of its share. */
    public float height() {
        return height;
    }

    /** Whether a place on the screen is in its share. */
    public boolean shows(float screenX, float screenY) {
        return screenX >= left && screenX <= left + width && screenY >= top && screenY <= top + height;
    }

    /** How far across the window a point appears. */
    public float screenX(float x, float y, float elevation) {
        return left + width * (0.5f + 0.5f * (x - centreX) * magnification(y, elevation) / reachAcross);
    }

    /** How far down the window a point appears, when lifted some tiles up the screen. */
    public float screenY(float y, float elevation, float lift) {
        float down = (y - centreY) * COS - (elevation - centreElevation) * SIN - lift;
        return top + height * (0.5f + 0.5f * down * magnification(y, elevation) / reachDown);
    }

    /** The world's x under a place on the screen, at the camera's elevation. */
    public float worldX(float screenX, float screenY) {
        float depth = distance - (worldY(screenY) - centreY) * SIN - PLAY_HEIGHT * COS;
        return centreX + (2 * (screenX - left) / width - 1) * reachAcross * depth / distance;
    }

    /** The world's y under a place on the screen, at the camera's elevation. */
    public float worldY(float screenY) {
        float down = Math.max(-2, 2 * (screenY - top) / height - 1);
        float slope = down * reachDown / distance;
        return centreY + (slope * (distance - PLAY_HEIGHT * COS) + PLAY_HEIGHT * SIN) / (COS + slope * SIN);
    }

    float centreX() {
        return centreX;
    }

    float centreY() {
        return centreY;
    }

    /** How far from the centre anything can be seen, in tiles along x. */
    float sightX() {
        return 1.2f * reachAcross + 1;
    }

    float sightY() {
        return 1.2f * reachDown / COS + 1;
    }

    float centreElevation() {
        return centreElevation;
    }

    boolean sees(float x, float y, float elevation, float radius) {
        float down = y - centreY - (elevation - centreElevation) * (SIN / COS);
        return Math.abs(x - centreX) < sightX() + radius && Math.abs(down) < sightY() + radius;
    }

    /** The share of the window's height that a tile spans in the middle of the view. */
    float tileShare() {
        return height / (2 * reachDown);
    }

    /** Whether a platform lies on the line from a point towards the camera, which is taken to be far away. */
    static boolean isBehindAPlatform(Terrain terrain, float x, float y, float elevation) {
        for (int row = (int) y; row <= y + HIDING_TILES && terrain.contains((int) x, row); row++) {
            for (int storey = 0; storey < Terrain.STOREYS; storey++) {
                float rise = terrain.platformTop((int) x, row, storey) - elevation;
                if (terrain.platform((int) x, row, storey) != null
                        && rise > PLAY_HEIGHT
                        && Math.abs(y + rise * SIN / COS - row - 0.5f) < 1) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Sets a matrix that takes (x, y, height) to clip space. */
    void project(Matrix4f matrix) {
        float across = distance / reachAcross;
        float up = distance / reachDown;
        float centreDepth = distance + centreY * SIN + centreElevation * COS;
        setRow(matrix, 0, across, 0, 0, -across * centreX);
        setRow(matrix, 1, 0, -up * COS, up * SIN, up * (COS * centreY - SIN * centreElevation));
        // Depth runs from a third of the distance to twice it.
        setRow(matrix, 2, 0, -1.4f * SIN, -1.4f * COS, 1.4f * centreDepth - 0.8f * distance);
        setRow(matrix, 3, 0, -SIN, -COS, centreDepth);
    }

    /** How much larger things look at a y and an elevation than in the middle. */
    float magnification(float y, float elevation) {
        return distance / Math.max(distance - (y - centreY) * SIN - (elevation - centreElevation) * COS, 1);
    }

    private static void setRow(Matrix4f matrix, int row, float x, float y, float z, float w) {
        matrix.set(row, 0, x);
        matrix.set(row, 1, y);
        matrix.set(row, 2, z);
        matrix.set(row, 3, w);
    }
}
