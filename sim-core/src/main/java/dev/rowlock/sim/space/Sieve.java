package dev.rowlock.sim.space;

import org.jspecify.annotations.Nullable;

/**
 * Picks out the few rows of a large table that may touch a wall or a target, at a fraction of the cost of testing each.
 * A row that it passes is certain to touch nothing. One that it catches may touch nothing either, so test it as usual.
 *
 * <pre>{@code
 * var sieve = new Sieve(map, x, y, radius).moving(vx, vy).alsoAtMost(ticksLeft, 1);
 *
 * sieve.clearTargets();
 * sieve.addTargets(enemyGrid);
 * for (int i = sieve.sift(size()) - 1; i >= 0; i--) {
 *     int row = sieve.caught(i); // Sweep it, and remove it if it is spent. Counting down makes that safe.
 * }
 * // Then move every row, in one plain loop for each column.
 * }</pre>
 *
 * <p>It passes only a row whose box lies within two tiles by two, so it suits small bodies that move less than a tile.
 */
public final class Sieve {
    /** Preparing this many words of the map costs about as much as testing one row without a sieve. */
    private static final int WORDS_PER_ROW = 4;

    private final TileMap map;
    private final TileFlag targets;
    private final BoxKeys boxes;
    private final BoxSet blocked;
    private final int[] x;
    private final int[] y;
    private final int[] radius;
    private int @Nullable [] moveX;
    private int @Nullable [] moveY;
    private int @Nullable [] countdown;
    private int countdownLimit;

    // By row.
    private final int[] middles;
    private final int[] reaches;

    private final int[] caught;

    /** A sieve for the bodies in three columns, taken where they stand. It has no targets yet. */
    public Sieve(TileMap map, int[] x, int[] y, int[] radius) {
        this.map = map;
        this.x = x;
        this.y = y;
        this.radius = radius;
        targets = TileFlag.scratch(map);
        boxes = new BoxKeys(map, x.length);
        blocked = new BoxSet(map);
        middles = new int[x.length];
        reaches = new int[x.length];
        caught = new int[x.length];
    }

    /** Makes it take each body along the whole of the move that two more columns give, and returns it. */
    public Sieve moving(int[] dx, int[] dy) {
        moveX = dx;
        moveY = dy;
        return this;
    }

    /** Makes it also catch the rows whose timer has run down to a limit, and returns it. It follows one column. */
    public Sieve alsoAtMost(int[] timer, int limit) {
        countdown = timer;
        countdownLimit = limit;
        return this;
    }

    /** Forgets every target. Targets are not state, so do this in each tick before adding them. */
    public void clearTargets() {
        targets.clear();
    }

    /** Adds one round target. */
    public void addTarget(int targetX, int targetY, int targetRadius) {
        Tiles.cover(targets, targetX, targetY, Math.max(targetRadius, 1));
    }

    /** Adds the bodies that a grid of the same map holds now. */
    public void addTargets(Grid grid) {
        targets.setAll(grid.cover.tiles);
    }

    /** Looks at the first {@code rows} rows, and returns how many it caught. */
    public int sift(int rows) {
        if (rows <= targets.words.length / WORDS_PER_ROW) {
            return catchAll(rows);
        }
        if (countdown == null) {
            boxes.restart(rows);
        } else {
            boxes.restart(countdown, countdownLimit, rows);
        }
        if (moveX == null || moveY == null) {
            boxes.addX(x, radius, rows);
            boxes.addY(y, radius, rows);
        } else {
            boxes.addX(middles(x, moveX, rows), reaches(moveX, rows), rows);
            boxes.addY(middles(y, moveY, rows), reaches(moveY, rows), rows);
        }
        blocked.takeBoxesOver(map.walls(), targets);
        return blocked.find(boxes.keys, rows, caught);
    }

    /** One of the rows that the latest {@link #sift} caught, which are in rising order. */
    public int caught(int index) {
        return caught[index];
    }

    private int catchAll(int rows) {
        for (int row = 0; row < rows; row++) {
            caught[row] = row;
        }
        return rows;
    }

    private int[] middles(int[] centre, int[] move, int rows) {
        for (int row = 0; row < rows; row++) {
            middles[row] = centre[row] + (move[row] >> 1);
        }
        return middles;
    }

    /** Adds a step for what the halving loses. */
    private int[] reaches(int[] move, int rows) {
        for (int row = 0; row < rows; row++) {
            reaches[row] = radius[row] + (Math.abs(move[row]) >> 1) + 1;
        }
        return reaches;
    }
}
