package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;

/**
 * Finds a shortest way round the walls for one body of any size, by A* over a {@link Clearance}, and pulls it taut. An
 * answer depends only on the walls and the question, so a game keeps in state just the corner it is heading for.
 *
 * <pre>{@code
 * paths.find(x[row], y[row], goalX, goalY, radius[row]);
 * if (paths.nextCorner()) {
 *     headX[row] = paths.cornerX();
 *     headY[row] = paths.cornerY();
 * }
 * }</pre>
 */
public final class PathFinder {
    private static final int NO_TILE = -1;

    private final TileMap map;
    private final Clearance clearance;
    private final AStar search;
    private final KnownWays known;
    private final Way way;

    /** The squares still to pass through. */
    private int squaresLeft;

    /** The middle of the first of them, or with none left the goal. */
    private int aheadX, aheadY;

    private boolean goalAhead;
    private int goalX;
    private int goalY;
    private int radius;
    private int side;
    private int cornerX;
    private int cornerY;

    /** A finder for one map, whose walls may change at any time. It takes 24 bytes a tile, and up to 360 KB for the ways that it remembers. */
    public PathFinder(TileMap map) {
        this.map = map;
        clearance = new Clearance(map);
        search = new AStar(clearance, map.width(), map.height());
        known = new KnownWays(map.width() * map.height());
        way = new Way(map.width() * map.height());
    }

    /**
     * Finds the way from one point to another, to be read with {@link #nextCorner}.
     *
     * @return whether it gets there, or as close as the body's size lets it stand; if not, the way leads to the nearest
     *     place that can be reached
     */
    public boolean find(int fromX, int fromY, int toX, int toY, int radius) {
        return find(fromX, fromY, toX, toY, radius, Integer.MAX_VALUE);
    }

    /**
     * Finds a way with a limit on the work, so that a goal out of reach does not cost a search of the whole map.
     *
     * @param maxTiles how many tiles to look at before settling for the nearest of them to the goal
     */
    public boolean find(int fromX, int fromY, int toX, int toY, int radius, int maxTiles) {
        if (clearance.update()) {
            known.forget();
        }
        this.radius = radius;
        side = Clearance.sideFor(radius);
        cornerX = fromX;
        cornerY = fromY;
        goalX = toX;
        goalY = toY;
        squaresLeft = 0;
        way.size = 0;
        goalAhead = false;
        int start = nearestSquare(fromX, fromY);
        if (start == NO_TILE) {
            return false;
        }
        int goal = nearestSquare(toX, toY);
        if (goal == NO_TILE) {
            search.search(start, tileUnder(toX), tileUnder(toY), side, maxTiles, way);
        } else {
            recallOrSearch(start, goal, maxTiles);
        }
        squaresLeft = way.size + 1;
        aheadX = middleX(start);
        aheadY = middleY(start);
        boolean arrives = goal != NO_TILE && way.arrives;
        goalAhead = arrives && isClear(middleX(goal), middleY(goal), toX, toY);
        return arrives;
    }

    /** The Q16.16 length of the latest way from tile to tile, before it is pulled taut, or the largest that fits. */
    public int length() {
        return (int) Math.min(AStar.cost(way) * Fixed.ONE / AStar.STRAIGHT, Integer.MAX_VALUE);
    }

    /**
     * Moves on to the next point to walk straight to. Each call does only the work for that point.
     *
     * @return false once the way has ended, which leaves the corner at its end
     */
    public boolean nextCorner() {
        if (squaresLeft == 0 && !goalAhead) {
            return false;
        }
        int fromX = cornerX;
        int fromY = cornerY;
        do {
            cornerX = aheadX;
            cornerY = aheadY;
            lookFurther();
        } while ((squaresLeft > 0 || goalAhead) && isClear(fromX, fromY, aheadX, aheadY));
        return true;
    }

    /** The x of the corner that {@link #nextCorner} moved on to, and before that of the start. */
    public int cornerX() {
        return cornerX;
    }

    /** The y of the point that {@link #cornerX} describes. */
    public int cornerY() {
        return cornerY;
    }

    private void recallOrSearch(int start, int goal, int maxTiles) {
        long question = KnownWays.question(start, goal, side);
        if (!known.recall(question, maxTiles, way)) {
            search.search(start, goal % map.width(), goal / map.width(), side, maxTiles, way);
            known.remember(question, maxTiles, way);
        }
    }

    private void lookFurther() {
        goalAhead &= squaresLeft > 0;
        squaresLeft = Math.max(squaresLeft - 1, 0);
        if (squaresLeft > 0) {
            aheadX += Fixed.of(Way.dx(way.steps[squaresLeft - 1]));
            aheadY += Fixed.of(Way.dy(way.steps[squaresLeft - 1]));
        } else {
            aheadX = goalX;
            aheadY = goalY;
        }
    }

    /** The open square whose middle is nearest to a point and in sight of it. Of equals it is the lowest. */
    private int nearestSquare(int x, int y) {
        int tileX = tileUnder(x - 1);
        int tileY = tileUnder(y - 1);
        return isOpenInSight(tileX, tileY, x, y) ? tileY * map.width() + tileX : nearestSquareAround(x, y);
    }

    private int nearestSquareAround(int x, int y) {
        int nearest = NO_TILE;
        long least = Long.MAX_VALUE;
        for (int tileY = tileUnder(y) - side; tileY <= tileUnder(y) + side; tileY++) {
            for (int tileX = tileUnder(x) - side; tileX <= tileUnder(x) + side; tileX++) {
                long distance = Fixed.lengthSquared(middleOf(tileX) - x, middleOf(tileY) - y);
                if (distance < least && isOpenInSight(tileX, tileY, x, y)) {
                    least = distance;
                    nearest = tileY * map.width() + tileX;
                }
            }
        }
        return nearest;
    }

    private boolean isOpenInSight(int tileX, int tileY, int x, int y) {
        return clearance.side(tileX, tileY) >= side && map.lineOfSight(x, y, middleOf(tileX), middleOf(tileY));
    }

    private boolean isClear(int fromX, int fromY, int toX, int toY) {
        return map.isClear(fromX, fromY, toX - fromX, toY - fromY, radius);
    }

    /** The lowest tile, along one axis, of the square that is best centred on a coordinate. */
    private int tileUnder(int coordinate) {
        return Fixed.round(coordinate - side * Fixed.HALF);
    }

    private int middleOf(int lowestTile) {
        return Fixed.of(lowestTile) + side * Fixed.HALF;
    }

    private int middleX(int square) {
        return middleOf(square % map.width());
    }

    private int middleY(int square) {
        return middleOf(square / map.width());
    }
}
