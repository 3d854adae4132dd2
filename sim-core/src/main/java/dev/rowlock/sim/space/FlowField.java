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
    private static final int[] DIRECTION_X = unitParts(STEP_X);
    private static final int[] DIRECTION_Y = unitParts(STEP_Y);
    private static final byte UNKNOWN = 0;
    private static final byte NO_PATH = 1;
    private static final byte AT_GOAL = 2;
    private static final byte FIRST_DIAGONAL = 7;
    private static final byte[] BY_PREFERENCE = {7, 8, 9, 10, 3, 4, 5, 6, AT_GOAL};

    // Indices into the headings.
    private static final int OFF_MAP = 0;
    private static final int FIRST_TILE = 1;

    /** Clearing this many headings in a row costs about as much as clearing one from a list. */
    private static final int TILES_PER_LISTED = 64;

    private final TileMap map;
    private final Goals goals;
    private final Wavefront wavefront;

    /** The first entry stands for every tile outside the map. The map's own follow, line by line. */
    private final byte[] headings;

    /** The first few tiles to get a heading, so that a small crowd does not pay for clearing the whole map. */
    private final int[] firstFound;

    private int found;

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
        headings = new byte[FIRST_TILE + map.width() * map.height()];
        headings[OFF_MAP] = NO_PATH;
        firstFound = new int[headings.length / TILES_PER_LISTED];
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
            forgetHeadings();
        }
    }

    /** Whether a path leads from a point to a goal. */
    public boolean reaches(int x, int y) {
        return heading(x, y) != NO_PATH;
    }

    /** The x part of the unit vector to follow from a point. The vector is zero on a goal tile and with no path. */
    public int directionX(int x, int y) {
        return DIRECTION_X[heading(x, y)];
    }

    /** The y part of the vector that {@link #directionX} describes. */
    public int directionY(int x, int y) {
        return DIRECTION_Y[heading(x, y)];
    }

    /**
     * Writes the vector to follow from each of the first {@code rows} points, faster than asking about each. The four
     * arrays must be different ones.
     */
    public void directions(int[] x, int[] y, int rows, int[] directionX, int[] directionY) {
        // Until its direction is written, a row of directionY holds its tile.
        findTiles(x, y, rows, directionY);
        for (int row = copyKnown(0, rows, directionX, directionY);
                row < rows;
                row = copyKnown(row, rows, directionX, directionY)) {
            learnHeading(directionY[row], x[row], y[row]);
        }
    }

    /** One axis at a time, since the JIT does not vectorise a loop that does both. */
    private void findTiles(int[] x, int[] y, int rows, int[] tiles) {
        Arrays.fill(tiles, 0, rows, FIRST_TILE);
        moveAll(tiles, x, map.width(), 1, rows);
        moveAll(tiles, y, map.height(), map.width(), rows);
    }

    private static void moveAll(int[] tiles, int[] points, int side, int stride, int rows) {
        for (int row = 0; row < rows; row++) {
            tiles[row] = moved(tiles[row], points[row], side, stride);
        }
    }

    /** An index into the headings, moved along one axis to a point. Once it has left the map, it stays {@link #OFF_MAP}. */
    private static int moved(int tile, int point, int side, int stride) {
        int along = Fixed.floor(point);
        return (tile + along * stride) & (((along - side) & ~along & -tile) >> 31);
    }

    /** Stops at the first row that needs a search, and returns it, since a loop with no call in it is much faster. */
    private int copyKnown(int from, int rows, int[] directionX, int[] directionY) {
        int row = from;
        for (; row < rows && headings[directionY[row]] != UNKNOWN; row++) {
            int heading = headings[directionY[row]];
            directionX[row] = DIRECTION_X[heading];
            directionY[row] = DIRECTION_Y[heading];
        }
        return row;
    }

    private static int[] unitParts(int[] steps) {
        int[] parts = new int[steps.length];
        Arrays.setAll(parts, heading -> steps[heading] * (heading < FIRST_DIAGONAL ? Fixed.ONE : DIAGONAL));
        return parts;
    }

    private boolean sameGoals() {
        return Arrays.equals(goals.tileX, 0, goals.size(), knownGoalX, 0, knownGoals)
                && Arrays.equals(goals.tileY, 0, goals.size(), knownGoalY, 0, knownGoals);
    }

    private int heading(int x, int y) {
        int tile = moved(moved(FIRST_TILE, x, map.width(), 1), y, map.height(), map.width());
        if (headings[tile] == UNKNOWN) {
            learnHeading(tile, x, y);
        }
        return headings[tile];
    }

    private void learnHeading(int tile, int x, int y) {
        headings[tile] = findHeading(Fixed.floor(x), Fixed.floor(y));
        if (found < firstFound.length) {
            firstFound[found] = tile;
        }
        found++;
    }

    private void forgetHeadings() {
        if (found > firstFound.length) {
            Arrays.fill(headings, FIRST_TILE, headings.length, UNKNOWN);
        } else {
            for (int i = 0; i < found; i++) {
                headings[firstFound[i]] = UNKNOWN;
            }
        }
        found = 0;
    }

    /** Goes diagonally where both ways round are shortest paths, so it never cuts a corner. */
    private byte findHeading(int x, int y) {
        int phase = wavefront.search(x, y);
        if (phase == Wavefront.UNREACHED) {
            return NO_PATH;
        }
        int oneNearer = phase == 0 ? Wavefront.PHASES - 1 : phase - 1;
        int twoNearer = Wavefront.PHASES - phase - oneNearer;
        int east = wavefront.passed(x + 1, y, oneNearer);
        int west = wavefront.passed(x - 1, y, oneNearer);
        int south = wavefront.passed(x, y + 1, oneNearer);
        int north = wavefront.passed(x, y - 1, oneNearer);
        // One bit for each way that is open, the best lowest, since branches here would be coin tosses.
        int diagonals = (east & south & wavefront.passed(x + 1, y + 1, twoNearer))
                | (west & south & wavefront.passed(x - 1, y + 1, twoNearer)) << 1
                | (east & north & wavefront.passed(x + 1, y - 1, twoNearer)) << 2
                | (west & north & wavefront.passed(x - 1, y - 1, twoNearer)) << 3;
        int ways = diagonals | east << 4 | west << 5 | south << 6 | north << 7 | 1 << 8;
        return BY_PREFERENCE[Integer.numberOfTrailingZeros(ways)];
    }

    private static final class Goals extends DenseTable {
        final int[] tileX = integer("tileX");
        final int[] tileY = integer("tileY");

        Goals(State state, String name, int capacity) {
            super(state, name, capacity);
        }
    }
}
