package dev.rowlock.sim.space;

import static dev.rowlock.sim.space.Footholds.NONE;
import static dev.rowlock.sim.space.Footholds.WAYS;

/**
 * Shortest ways across the storeys of a {@link Relief}, from anywhere to the nearest of some goals. It searches out from
 * the goals only as far as it is asked, and keeps what it found while they stay on the same tiles. Nothing here is
 * state: an answer depends only on the map and the goals, so set those in each tick that asks.
 *
 * <pre>{@code
 * paths.setGoals(goalX, goalY, goalZ, goals);
 * if (paths.startAt(x[row], y[row], z[row]) && paths.advance()) {
 *     int heading = Fixed.atan2(paths.y() - y[row], paths.x() - x[row]);
 * }
 * }</pre>
 */
public final class ReliefPaths {
    private static final int UNREACHED = 0;

    private final Footholds footholds;
    private final int maxSteps;

    /** By foothold, one more than the steps to a goal. */
    private final short[] ranks;

    /** The footholds that have been reached, nearest first. */
    private final int[] reached;

    private final int[] goals;
    private int goalCount;
    private int revision;
    private int reachedCount;
    private int expandedCount;
    private int current = NONE;

    /**
     * Paths with no goal yet. They take 24 bytes a tile.
     *
     * @param maxSteps the longest way worth finding, in tiles, which bounds the cost of a goal that cannot be reached
     */
    public ReliefPaths(Footholds footholds, int maxGoals, int maxSteps) {
        this.footholds = footholds;
        this.maxSteps = Math.min(maxSteps, Short.MAX_VALUE - 1);
        ranks = new short[footholds.count()];
        reached = new int[footholds.count()];
        goals = new int[maxGoals];
    }

    /** Makes the surface under one body the only goal. */
    public void setGoal(int x, int y, int z) {
        restartIfStale(1, replaceGoal(0, x, y, z));
    }

    /** Makes the surface under each of the first rows of three columns a goal. */
    public void setGoals(int[] x, int[] y, int[] z, int rows) {
        boolean haveMoved = false;
        for (int row = 0; row < rows; row++) {
            haveMoved |= replaceGoal(row, x[row], y[row], z[row]);
        }
        restartIfStale(rows, haveMoved);
    }

    /** Starts to follow the way from a body, and returns whether there is one. */
    public boolean startAt(int x, int y, int z) {
        current = footholds.nearest(x, y, z);
        if (current == NONE) {
            return false;
        }
        while (ranks[current] == UNREACHED && expandedCount < reachedCount) {
            expand(reached[expandedCount++]);
        }
        return ranks[current] != UNREACHED;
    }

    /** Moves on along a way that was found, by one tile or one open diagonal. Returns false at the goal. */
    public boolean advance() {
        int straight = NONE;
        for (int way = 0; way < WAYS; way++) {
            int next = nearer(current, way);
            int corner = next == NONE ? NONE : acrossCorner(next, way);
            if (corner != NONE) {
                current = corner;
                return true;
            }
            straight = straight == NONE ? next : straight;
        }
        current = straight == NONE ? current : straight;
        return straight != NONE;
    }

    /** The x of the point that the way has been followed to. */
    public int x() {
        return footholds.x(current);
    }

    /** The y of that point. */
    public int y() {
        return footholds.y(current);
    }

    /** The elevation of the surface at that point. */
    public int z() {
        return footholds.z(current);
    }

    private boolean replaceGoal(int goal, int x, int y, int z) {
        int former = goals[goal];
        goals[goal] = footholds.nearest(x, y, z);
        return goals[goal] != former;
    }

    private void restartIfStale(int count, boolean haveMoved) {
        int latest = footholds.update();
        if (!haveMoved && count == goalCount && latest == revision) {
            return;
        }
        goalCount = count;
        revision = latest;
        while (reachedCount > 0) {
            ranks[reached[--reachedCount]] = UNREACHED;
        }
        expandedCount = 0;
        for (int goal = 0; goal < count; goal++) {
            if (goals[goal] != NONE && ranks[goals[goal]] == UNREACHED) {
                reach(goals[goal], 1);
            }
        }
    }

    /** Reaches every foothold from which one move leads to this one. */
    private void expand(int foothold) {
        for (int way = 0; way < WAYS && ranks[foothold] <= maxSteps; way++) {
            int ground = footholds.groundBefore(foothold, way);
            for (int layer = 0; ground != NONE && layer < Relief.LAYERS; layer++) {
                if (ranks[ground + layer] == UNREACHED && footholds.next(ground + layer, way) == foothold) {
                    reach(ground + layer, ranks[foothold] + 1);
                }
            }
        }
    }

    private void reach(int foothold, int rank) {
        ranks[foothold] = (short) rank;
        reached[reachedCount++] = foothold;
    }

    /** Where a way out leads, if that is a step nearer to a goal. */
    private int nearer(int foothold, int way) {
        int next = footholds.next(foothold, way);
        return next != NONE && ranks[next] != UNREACHED && ranks[next] < ranks[foothold] ? next : NONE;
    }

    /** The foothold diagonally on from the current one, if both ways round to it are shortest and level. */
    private int acrossCorner(int next, int way) {
        int turn = (way + 1) % WAYS;
        int other = nearer(current, turn);
        int corner = nearer(next, turn);
        boolean isOpen = other != NONE
                && corner != NONE
                && corner == nearer(other, way)
                && footholds.isLevel(current, next)
                && footholds.isLevel(current, other)
                && footholds.isLevel(next, corner)
                && footholds.isLevel(other, corner);
        return isOpen ? corner : NONE;
    }
}
