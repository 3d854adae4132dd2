package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;

/**
 * Moves a circle in short steps, and after each pushes it straight out from the nearest point of any wall. A seam
 * between two tiles is never that point, so nothing catches on one; a corner is, and turns the body round it.
 */
final class WallSlide {
    /** An inside corner takes two pushes. A step that still overlaps after this many leads into too narrow a gap. */
    private static final int MAX_PUSHES = 4;

    private static final int MIN_RADIUS = Fixed.ONE / 256;

    private final TileFlag walls;

    // Scratch values, which mean nothing between calls.
    private int awayX;
    private int awayY;

    WallSlide(TileFlag walls) {
        this.walls = walls;
    }

    boolean fits(int x, int y, int radius) {
        return Tiles.boxIsClear(walls, x, y, 0, 0, radius) || !findOverlap(x, y, radius);
    }

    boolean move(int[] x, int[] y, int row, int dx, int dy, int radius) {
        assert radius >= MIN_RADIUS : "A sliding body needs a radius of at least 1/256 of a tile.";
        int goalX = x[row] + dx;
        int goalY = y[row] + dy;
        if (Tiles.boxIsClear(walls, x[row], y[row], dx, dy, radius)) {
            x[row] = goalX;
            y[row] = goalY;
            return false;
        }
        moveInSteps(x, y, row, dx, dy, radius);
        return x[row] != goalX || y[row] != goalY;
    }

    /** Each step is shorter than the radius, so the centre never reaches a wall. */
    private void moveInSteps(int[] x, int[] y, int row, int dx, int dy, int radius) {
        int longest = Math.max(Math.abs(dx), Math.abs(dy));
        for (int stepsLeft = 2 * longest / radius + 1; stepsLeft > 0; stepsLeft--) {
            int stepX = dx / stepsLeft;
            int stepY = dy / stepsLeft;
            if (!step(x, y, row, stepX, stepY, radius)) {
                return;
            }
            dx -= stepX;
            dy -= stepY;
        }
    }

    /** Puts the body at a clear place close to where the step ends, or returns false and leaves it alone. */
    private boolean step(int[] x, int[] y, int row, int dx, int dy, int radius) {
        int toX = x[row] + dx;
        int toY = y[row] + dy;
        for (int pushes = 0; findOverlap(toX, toY, radius); pushes++) {
            int distance = Fixed.length(awayX, awayY);
            if (distance == 0 || pushes == MAX_PUSHES) {
                return false;
            }
            toX += stretch(awayX, distance, radius) - awayX;
            toY += stretch(awayY, distance, radius) - awayY;
            if (pushes == 0 && awayX != 0 && awayY != 0) {
                // A body that meets a corner head on would balance there, so half of what it lost goes sideways.
                int slip = (Fixed.dot(dx, dy, -awayY, awayX) < 0 ? distance - radius : radius - distance) / 2;
                toX -= Fixed.mulDiv(awayY, slip, distance);
                toY += Fixed.mulDiv(awayX, slip, distance);
            }
        }
        x[row] = toX;
        y[row] = toY;
        return true;
    }

    /** Scales one part of a vector to a new length, rounding outward so that a pushed body ends clear. */
    private static int stretch(int part, int length, int newLength) {
        int magnitude = (int) (((long) Math.abs(part) * newLength + length - 1) / length);
        return part < 0 ? -magnitude : magnitude;
    }

    /** The offset to a point from the nearest part of a tile, which is zero only for the tile's own points. */
    private static int offsetFrom(int tile, int point) {
        int fromEdge = point - Fixed.of(tile);
        return fromEdge < Fixed.ONE ? Math.min(fromEdge, 0) : Math.max(fromEdge - Fixed.ONE, 1);
    }

    /** Whether a circle overlaps a wall. If so, its centre lies (awayX, awayY) from the nearest point of one. */
    private boolean findOverlap(int x, int y, int radius) {
        long nearest = Fixed.square(radius);
        for (int tileY = Tiles.first(y, 0, radius); tileY <= Tiles.last(y, 0, radius); tileY++) {
            for (int tileX = Tiles.first(x, 0, radius); tileX <= Tiles.last(x, 0, radius); tileX++) {
                if (walls.get(tileX, tileY)) {
                    int offsetX = offsetFrom(tileX, x);
                    int offsetY = offsetFrom(tileY, y);
                    long distanceSquared = Fixed.lengthSquared(offsetX, offsetY);
                    if (distanceSquared < nearest) {
                        nearest = distanceSquared;
                        awayX = offsetX;
                        awayY = offsetY;
                    }
                }
            }
        }
        return nearest < Fixed.square(radius);
    }
}
