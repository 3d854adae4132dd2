package dev.rowlock.sim.scene;

import java.util.Arrays;

/**
 * The visibility polygon of an eye among a terrain's walls. Its corners lie on rays through evenly spaced points of a
 * square about the eye, so that the ray through any point is found by one division.
 */
final class Sightlines {
    private static final int RAYS_PER_OCTANT = 256;
    private static final int RAYS = 8 * RAYS_PER_OCTANT;
    private static final int NO_FACE = Integer.MIN_VALUE;
    private static final int TOUCHED_SIDE = 2 * Fog.MAX_RANGE + 5;

    /** Neighbouring rays that end on different faces, and at least this far apart, pass either side of a corner. */
    private static final float LEAST_SHADOW_TILES = 0.3f;

    private static final float[] ALONG_X = new float[RAYS];
    private static final float[] ALONG_Y = new float[RAYS];

    static {
        for (int ray = 0; ray < RAYS; ray++) {
            int side = ray / (2 * RAYS_PER_OCTANT);
            float slope = (ray % (2 * RAYS_PER_OCTANT) + 0.5f) / RAYS_PER_OCTANT - 1;
            float length = (float) Math.hypot(1, slope) * (side < 2 ? 1 : -1);
            ALONG_X[ray] = (side % 2 == 0 ? 1 : -slope) / length;
            ALONG_Y[ray] = (side % 2 == 0 ? slope : 1) / length;
        }
    }

    private final Terrain terrain;
    private final float[] reach = new float[RAYS];
    private final int[] face = new int[RAYS];
    private final boolean[] touched = new boolean[TOUCHED_SIDE * TOUCHED_SIDE];

    /** The rays, in order, between each of which and the next lies the edge of a shadow. */
    private final int[] edges = new int[RAYS];

    private final int[] edgesBefore = new int[RAYS];
    private int edgeCount;
    private float eyeX;
    private float eyeY;
    private int touchedLeft;
    private int touchedTop;

    Sightlines(Terrain terrain) {
        this.terrain = terrain;
    }

    void cast(float x, float y, float range) {
        eyeX = x;
        eyeY = y;
        touchedLeft = (int) Math.floor(x) - TOUCHED_SIDE / 2;
        touchedTop = (int) Math.floor(y) - TOUCHED_SIDE / 2;
        Arrays.fill(touched, false);
        for (int ray = 0; ray < RAYS; ray++) {
            castRay(ray, range);
        }
        edgeCount = 0;
        for (int ray = 0; ray < RAYS; ray++) {
            int next = (ray + 1) % RAYS;
            edgesBefore[ray] = edgeCount;
            if (face[ray] != face[next] && Math.abs(reach[ray] - reach[next]) > LEAST_SHADOW_TILES) {
                edges[edgeCount++] = ray;
            }
        }
    }

    /** Whether any part of an open tile is inside the polygon. */
    boolean touches(int tileX, int tileY) {
        int column = tileX - touchedLeft;
        int row = tileY - touchedTop;
        return Math.min(column, row) >= 0
                && Math.max(column, row) < TOUCHED_SIDE
                && touched[row * TOUCHED_SIDE + column];
    }

    /** How far a point at some offset and distance from the eye is from the nearest shadow, up to a limit. */
    float clearance(float dx, float dy, float distance, float limit) {
        int ray = rayThrough(dx, dy);
        if (distance > reach[ray]) {
            return 0;
        }
        float ahead = clearanceFrom(edgesBefore[ray], 1, dx, dy, limit);
        return clearanceFrom(edgesBefore[ray] - 1, -1, dx, dy, ahead);
    }

    /** Walks the edges one way round, for as long as they pass close enough to matter. */
    private float clearanceFrom(int first, int step, float dx, float dy, float limit) {
        for (int i = 0; i < edgeCount; i++) {
            int index = first + i * step;
            int ray = edges[index < 0 ? index + edgeCount : index >= edgeCount ? index - edgeCount : index];
            float along = dx * ALONG_X[ray] + dy * ALONG_Y[ray];
            float aside = Math.abs(dx * ALONG_Y[ray] - dy * ALONG_X[ray]);
            if (aside >= limit || along <= 0) {
                break;
            }
            if (along > Math.min(reach[ray], reach[(ray + 1) % RAYS])) {
                return aside;
            }
        }
        return limit;
    }

    private void castRay(int ray, float range) {
        int x = (int) Math.floor(eyeX);
        int y = (int) Math.floor(eyeY);
        int stepX = ALONG_X[ray] > 0 ? 1 : -1;
        int stepY = ALONG_Y[ray] > 0 ? 1 : -1;
        float perColumn = stepX / ALONG_X[ray];
        float perRow = stepY / ALONG_Y[ray];
        float toColumn = (stepX > 0 ? x + 1 - eyeX : eyeX - x) * perColumn;
        float toRow = (stepY > 0 ? y + 1 - eyeY : eyeY - y) * perRow;
        do {
            touched[(y - touchedTop) * TOUCHED_SIDE + x - touchedLeft] = true;
            reach[ray] = Math.min(toColumn, toRow);
            if (reach[ray] >= range) {
                reach[ray] = range;
                face[ray] = NO_FACE;
                return;
            } else if (toColumn < toRow) {
                x += stepX;
                toColumn += perColumn;
                face[ray] = 2 * x;
            } else {
                y += stepY;
                toRow += perRow;
                face[ray] = 2 * y + 1;
            }
        } while (!terrain.isWall(x, y));
    }

    private static int rayThrough(float dx, float dy) {
        boolean isAcross = Math.abs(dx) >= Math.abs(dy);
        int side = isAcross ? (dx >= 0 ? 0 : 2) : (dy > 0 ? 1 : 3);
        float slope = isAcross ? dy / dx : -dx / dy;
        // At the eye itself the slope is not a number, which rounds to the first ray of the side.
        return side * 2 * RAYS_PER_OCTANT + Math.min((int) ((slope + 1) * RAYS_PER_OCTANT), 2 * RAYS_PER_OCTANT - 1);
    }
}
