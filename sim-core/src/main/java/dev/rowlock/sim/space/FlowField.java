package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.State;
import dev.rowlock.sim.state.Table;
import java.util.Arrays;

/**
 * Points every tile along a shortest four-neighbour path to the nearest goal, for bodies up to one tile wide. The goals
 * are state, and stay until the game changes them. The directions are not: call {@link #update} in every tick before
 * reading them.
 *
 * <pre>{@code
 * if (tick % 8 == 0) {
 *     flow.clearGoals();
 *     flow.addGoal(pilotX, pilotY);
 * }
 * flow.update();
 * int vx = Fixed.mul(flow.directionX(x, y), speed);
 * }</pre>
 */
public final class FlowField {
    private static final int DIAGONAL = Fixed.sqrt(Fixed.HALF);

    // A heading indexes these: not worked out yet, no path, at a goal, four straight steps, four diagonal ones.
    private static final int[] STEP_X = {0, 0, 0, 1, -1, 0, 0, 1, -1, 1, -1};
    private static final int[] STEP_Y = {0, 0, 0, 0, 0, 1, -1, 1, 1, -1, -1};
    private static final byte UNKNOWN = 0;
    private static final byte NO_PATH = 1;
    private static final byte AT_GOAL = 2;
    private static final byte FIRST_STRAIGHT = 3;
    private static final byte FIRST_DIAGONAL = 7;

    private final TileMap map;
    private final Goals goals;
    private final Wavefront wavefront;
    private final byte[] headings;

    // What the wavefront was started from.
    private final long[] knownWalls;
    private final int[] knownGoalX;
    private final int[] knownGoalY;
    private int knownGoals;

    /** Declares a field with no goals yet, which are kept in a table of that name. */
    public FlowField(State state, String name, TileMap map, int maxGoals) {
        this.map = map;
        goals = new Goals(state, name, maxGoals);
        wavefront = new Wavefront(map.width(), map.height());
        headings = new byte[map.width() * map.height()];
        knownWalls = map.walls().words.clone();
        knownGoalX = new int[maxGoals];
        knownGoalY = new int[maxGoals];
        wavefront.readWalls(map.walls());
    }

    /** Removes every goal, from the next {@link #update} on. */
    public void clearGoals() {
        goals.clear();
    }

    /**
     * Makes the tile under a point a goal, from the next {@link #update} on. A goal in a wall draws nobody.
     *
     * @return false if the field already has its most goals
     */
    public boolean addGoal(int x, int y) {
        int row = goals.add();
        if (row == Table.NO_ROW) {
            return false;
        }
        goals.tileX[row] = Fixed.floor(x);
        goals.tileY[row] = Fixed.floor(y);
        return true;
    }

    /** Catches up with the goals and walls, however they changed. If they have not, it only compares them. */
    public void update() {
        long[] walls = map.walls().words;
        boolean sameWalls = Arrays.equals(walls, knownWalls);
        if (!sameWalls) {
            System.arraycopy(walls, 0, knownWalls, 0, walls.length);
            wavefront.readWalls(map.walls());
        }
        if (!sameWalls || !sameGoals()) {
            knownGoals = goals.size();
            System.arraycopy(goals.tileX, 0, knownGoalX, 0, knownGoals);
            System.arraycopy(goals.tileY, 0, knownGoalY, 0, knownGoals);
            wavefront.restart(knownGoalX, knownGoalY, knownGoals);
            Arrays.fill(headings, UNKNOWN);
        }
    }

    /** Whether a path leads from a point to a goal. */
    public boolean reaches(int x, int y) {
        return heading(x, y) != NO_PATH;
    }

    /** The x part of the unit vector to follow from a point. The vector is zero on a goal tile and with no path. */
    public int directionX(int x, int y) {
        int heading = heading(x, y);
        return STEP_X[heading] * stepScale(heading);
    }

    /** The y part of the vector that {@link #directionX} describes. */
    public int directionY(int x, int y) {
        int heading = heading(x, y);
        return STEP_Y[heading] * stepScale(heading);
    }

    private static int stepScale(int heading) {
        return heading < FIRST_DIAGONAL ? Fixed.ONE : DIAGONAL;
    }

    private boolean sameGoals() {
        return Arrays.equals(goals.tileX, 0, goals.size(), knownGoalX, 0, knownGoals)
                && Arrays.equals(goals.tileY, 0, goals.size(), knownGoalY, 0, knownGoals);
    }

    private int heading(int x, int y) {
        int tileX = Fixed.floor(x);
        int tileY = Fixed.floor(y);
        if (!wavefront.contains(tileX, tileY)) {
            return NO_PATH;
        }
        int tile = tileY * map.width() + tileX;
        if (headings[tile] == UNKNOWN) {
            headings[tile] = findHeading(tileX, tileY);
        }
        return headings[tile];
    }

    /** Goes diagonally where both ways round are shortest paths, so it never cuts a corner. */
    private byte findHeading(int x, int y) {
        int phase = wavefront.search(x, y);
        if (phase == Wavefront.UNREACHED) {
            return NO_PATH;
        }
        int oneNearer = (phase + Wavefront.PHASES - 1) % Wavefront.PHASES;
        int twoNearer = (phase + Wavefront.PHASES - 2) % Wavefront.PHASES;
        for (byte heading = FIRST_DIAGONAL; heading < STEP_X.length; heading++) {
            int toX = x + STEP_X[heading];
            int toY = y + STEP_Y[heading];
            if (wavefront.has(toX, y, oneNearer)
                    && wavefront.has(x, toY, oneNearer)
                    && wavefront.has(toX, toY, twoNearer)) {
                return heading;
            }
        }
        for (byte heading = FIRST_STRAIGHT; heading < FIRST_DIAGONAL; heading++) {
            if (wavefront.has(x + STEP_X[heading], y + STEP_Y[heading], oneNearer)) {
                return heading;
            }
        }
        return AT_GOAL;
    }

    private static final class Goals extends DenseTable {
        final int[] tileX = integer("tileX");
        final int[] tileY = integer("tileY");

        Goals(State state, String name, int capacity) {
            super(state, name, capacity);
        }
    }
}
