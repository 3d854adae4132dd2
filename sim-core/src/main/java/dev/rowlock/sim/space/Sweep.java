package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;

/**
 * Finds when a moving circle first overlaps a still one, so that a fast shot cannot skip its target. Every sweep gives
 * a Q16.16 fraction of the move, or {@link #MISS}; the smaller of two results is the earlier.
 */
public final class Sweep {
    /** The result of a sweep that hits nothing, greater than every fraction. */
    public static final int MISS = Integer.MAX_VALUE;

    /** The largest radius, and the longest move along either axis, that the spatial tools take: 4,096 tiles. */
    public static final int MAX_REACH = TileMap.MAX_SIDE * Fixed.ONE;

    static final String BEYOND_REACH = "Keep a radius from 0 to 4,096 tiles, and a move within 4,096 on each axis.";

    /** Contact is timed against a circle this many steps larger, which absorbs all rounding. */
    private static final int SKIN = 4;

    /** A direction is scaled to this many bits, so that even the shortest has a precise length. */
    private static final int DIRECTION_BITS = 30;

    private Sweep() {}

    /**
     * How much of a move from (x, y) is made before two circles overlap. Touching is not a hit.
     *
     * @param radii the sum of the two radii
     * @return 0 if they overlap at the start, a fraction that stops just short of contact, or {@link #MISS}
     */
    public static int circle(int x, int y, int dx, int dy, int targetX, int targetY, int radii) {
        assert isWithinReach(dx, dy, radii) : BEYOND_REACH;
        long toX = (long) targetX - x;
        long toY = (long) targetY - y;
        // Besides settling most sweeps, this bounds the offsets so that no product below can overflow.
        if ((beyondBox(toX, dx, radii) & beyondBox(toY, dy, radii)) >= 0) {
            return MISS;
        }
        return nearby((int) toX, (int) toY, dx, dy, radii);
    }

    static boolean isWithinReach(int dx, int dy, int radius) {
        return radius >= 0 && Math.max(radius, Math.max(Math.abs((long) dx), Math.abs((long) dy))) <= MAX_REACH;
    }

    /** Negative if an offset lies within the box round the move, along one axis. */
    private static long beyondBox(long offset, int move, int radii) {
        return Math.abs(2 * offset - move) - Math.abs(move) - 2L * radii;
    }

    private static int nearby(int toX, int toY, int dx, int dy, int radii) {
        if (Fixed.lengthSquared(toX, toY) < Fixed.square(radii)) {
            return 0;
        }
        long approach = Fixed.dot(toX, toY, dx, dy);
        boolean nearestAtEnd = approach >= Fixed.lengthSquared(dx, dy);
        if (approach <= 0 || (nearestAtEnd && Fixed.lengthSquared(toX - dx, toY - dy) >= Fixed.square(radii))) {
            return MISS;
        }
        return entry(toX, toY, dx, dy, radii);
    }

    /** Works along and across the path, because the usual quadratic needs 128 bits. */
    private static int entry(int toX, int toY, int dx, int dy, int radii) {
        int scale = Integer.numberOfLeadingZeros(Math.abs(dx) | Math.abs(dy)) - (Integer.SIZE - DIRECTION_BITS);
        int directionX = dx << scale;
        int directionY = dy << scale;
        long length = Fixed.length(directionX, directionY);
        long across = Math.abs(Fixed.dot(toX, toY, directionY, -directionX)) / length;
        if (across >= radii) {
            return MISS;
        }
        long along = Fixed.dot(toX, toY, directionX, directionY) / length;
        long halfChord = Fixed.floorSqrt(Fixed.square(radii + SKIN) - across * across);
        long travelled = Math.max(along - halfChord, 0);
        return (int) ((travelled << scale << Fixed.FRACTION_BITS) / length);
    }
}
