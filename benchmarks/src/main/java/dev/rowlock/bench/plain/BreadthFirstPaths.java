package dev.rowlock.bench.plain;

import static dev.rowlock.bench.plain.Tuning.ENEMY_SPEED;
import static dev.rowlock.bench.plain.Tuning.SIDE;
import static dev.rowlock.bench.plain.Tuning.tileAt;

import java.util.Arrays;

/** Distances over the whole map from a queue of tiles. A tile's heading is worked out when it is first asked for. */
final class BreadthFirstPaths implements Paths {
    private static final short WALL = -2;
    private static final short UNREACHED = -1;
    private static final int[] STEP_X = {0, 0, 1, -1, 0, 0, 1, -1, 1, -1};
    private static final int[] STEP_Y = {0, 0, 0, 0, 1, -1, 1, 1, -1, -1};
    private static final byte UNKNOWN = 0;
    private static final byte STILL = 1;
    private static final byte FIRST_STRAIGHT = 2;
    private static final byte FIRST_DIAGONAL = 6;

    private final short[] blank = new short[SIDE * SIDE];
    private final short[] distance = new short[SIDE * SIDE];
    private final int[] queue = new int[SIDE * SIDE];
    private final byte[] headings = new byte[SIDE * SIDE];
    private final float[] strideX = new float[STEP_X.length];
    private final float[] strideY = new float[STEP_X.length];

    BreadthFirstPaths(boolean[] walls) {
        for (int tile = 0; tile < walls.length; tile++) {
            blank[tile] = walls[tile] ? WALL : UNREACHED;
        }
        for (int heading = FIRST_STRAIGHT; heading < STEP_X.length; heading++) {
            float scale = ENEMY_SPEED / (float) Math.hypot(STEP_X[heading], STEP_Y[heading]);
            strideX[heading] = STEP_X[heading] * scale;
            strideY[heading] = STEP_Y[heading] * scale;
        }
    }

    @Override
    public void rebuild(float[] goalX, float[] goalY) {
        System.arraycopy(blank, 0, distance, 0, blank.length);
        Arrays.fill(headings, UNKNOWN);
        int tail = 0;
        for (int goal = 0; goal < goalX.length; goal++) {
            tail = visit(distance, queue, tileAt(goalX[goal], goalY[goal]), 0, tail);
        }
        spread(distance, queue, tail);
    }

    @Override
    public void stride(float x, float y, Vector out) {
        int tile = tileAt(x, y);
        if (headings[tile] == UNKNOWN) {
            headings[tile] = findHeading(tile);
        }
        out.set(strideX[headings[tile]], strideY[headings[tile]]);
    }

    private static void spread(short[] distance, int[] queue, int tail) {
        for (int head = 0; head < tail; head++) {
            int tile = queue[head];
            int next = distance[tile] + 1;
            tail = visit(distance, queue, tile - SIDE, next, tail);
            tail = visit(distance, queue, tile - 1, next, tail);
            tail = visit(distance, queue, tile + 1, next, tail);
            tail = visit(distance, queue, tile + SIDE, next, tail);
        }
    }

    private static int visit(short[] distance, int[] queue, int tile, int steps, int tail) {
        if (distance[tile] != UNREACHED) {
            return tail;
        }
        distance[tile] = (short) steps;
        queue[tail] = tile;
        return tail + 1;
    }

    /** Diagonal where both ways round are shortest paths, as in Rowlock. */
    private byte findHeading(int tile) {
        int nearer = distance[tile] - 1;
        if (nearer < 0) {
            return STILL;
        }
        for (byte heading = FIRST_DIAGONAL; heading < STEP_X.length; heading++) {
            int across = STEP_X[heading];
            int down = STEP_Y[heading] * SIDE;
            if (distance[tile + across] == nearer
                    && distance[tile + down] == nearer
                    && distance[tile + across + down] == nearer - 1) {
                return heading;
            }
        }
        byte heading = FIRST_STRAIGHT;
        while (distance[tile + STEP_X[heading] + STEP_Y[heading] * SIDE] != nearer) {
            heading++;
        }
        return heading;
    }
}
