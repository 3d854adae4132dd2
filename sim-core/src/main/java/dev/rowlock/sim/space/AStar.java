package dev.rowlock.sim.space;

import java.util.Arrays;

/** Finds the cheapest way to move a square over the tiles, in eight directions, without cutting a corner. */
final class AStar {
    /** The cost of a step along an axis. */
    static final int STRAIGHT = 70;

    /** 99 over 70 is the square root of two to one part in 19,000, and no path on any map overflows. */
    static final int DIAGONAL = 99;

    private static final int NEARNESS_BITS = 8;
    private static final int UNSEEN = Integer.MAX_VALUE;

    private final Clearance clearance;
    private final int width;
    private final Frontier frontier;
    private final int[] cost;
    private final byte[] lastStep;

    /** The tiles that have a cost, so that the next search clears no others. */
    private final int[] seen;

    private int seenCount;
    private int side;
    private int goalX;
    private int goalY;

    AStar(Clearance clearance, int width, int height) {
        this.clearance = clearance;
        this.width = width;
        frontier = new Frontier(width * height);
        cost = new int[width * height];
        lastStep = new byte[width * height];
        seen = new int[width * height];
        Arrays.fill(cost, UNSEEN);
    }

    /** Finds the way to the goal's tile, or else to the nearest to it of the tiles that were expanded. */
    void search(int start, int goalX, int goalY, int side, int maxExpanded, Way way) {
        this.side = side;
        this.goalX = goalX;
        this.goalY = goalY;
        forget();
        reach(start, start % width, start / width, 0);
        int nearest = start;
        int leastLeft = Integer.MAX_VALUE;
        for (int expanded = 0; expanded < maxExpanded && leastLeft > 0 && !frontier.isEmpty(); expanded++) {
            int tile = frontier.removeFirst();
            int y = tile / width;
            int x = tile - y * width;
            int left = estimate(x, y);
            if (left < leastLeft) {
                leastLeft = left;
                nearest = tile;
            }
            expand(tile, x, y);
        }
        way.arrives = estimate(nearest % width, nearest / width) == 0;
        traceBack(nearest, start, way);
    }

    /** What the steps of a way cost. */
    static long cost(Way way) {
        long cost = 0;
        for (int i = 0; i < way.size; i++) {
            cost += Way.dx(way.steps[i]) == 0 || Way.dy(way.steps[i]) == 0 ? STRAIGHT : DIAGONAL;
        }
        return cost;
    }

    private void traceBack(int end, int start, Way way) {
        way.size = 0;
        for (int tile = end; tile != start; tile -= Way.dy(lastStep[tile]) * width + Way.dx(lastStep[tile])) {
            way.steps[way.size++] = lastStep[tile];
        }
    }

    private void forget() {
        for (int i = 0; i < seenCount; i++) {
            cost[seen[i]] = UNSEEN;
        }
        seenCount = 0;
        frontier.clear();
    }

    private void expand(int tile, int x, int y) {
        int straight = cost[tile] + STRAIGHT;
        int diagonal = cost[tile] + DIAGONAL;
        boolean isOpenAbove = isOpen(x, y - 1);
        boolean isOpenBelow = isOpen(x, y + 1);
        if (isOpenAbove) {
            offer(x, y, 0, -1, straight);
        }
        if (isOpenBelow) {
            offer(x, y, 0, 1, straight);
        }
        for (int dx = -1; dx <= 1; dx += 2) {
            if (isOpen(x + dx, y)) {
                offer(x, y, dx, 0, straight);
                if (isOpenAbove) {
                    offer(x, y, dx, -1, diagonal);
                }
                if (isOpenBelow) {
                    offer(x, y, dx, 1, diagonal);
                }
            }
        }
    }

    /** The step must stay on the map. Most offers are no improvement, so that is tested first. */
    private void offer(int x, int y, int dx, int dy, int newCost) {
        int tile = (y + dy) * width + x + dx;
        if (newCost < cost[tile] && clearance.sideOf(tile) >= side) {
            reach(tile, x + dx, y + dy, newCost);
            lastStep[tile] = Way.step(dx, dy);
        }
    }

    /** The estimate is consistent, so a tile that has left the frontier is never reached for less. */
    private void reach(int tile, int x, int y, int newCost) {
        long rank = rank(newCost, estimate(x, y));
        if (cost[tile] == UNSEEN) {
            seen[seenCount++] = tile;
            frontier.add(tile, rank);
        } else {
            frontier.promote(tile, rank);
        }
        cost[tile] = newCost;
    }

    /** Of equally good tiles the one nearer the goal goes first, or a search would flood every open room. */
    private static long rank(int costSoFar, int left) {
        return ((long) costSoFar + left) << NEARNESS_BITS | Math.min(left / STRAIGHT, (1 << NEARNESS_BITS) - 1);
    }

    private int estimate(int x, int y) {
        int across = Math.abs(x - goalX);
        int down = Math.abs(y - goalY);
        return STRAIGHT * Math.max(across, down) + (DIAGONAL - STRAIGHT) * Math.min(across, down);
    }

    private boolean isOpen(int x, int y) {
        return clearance.side(x, y) >= side;
    }
}
