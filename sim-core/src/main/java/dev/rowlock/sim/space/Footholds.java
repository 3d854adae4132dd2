package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * The places on a {@link Relief} where a body can stand, and the moves between them. A foothold is one layer of a square
 * of tiles that holds the body. Moves go one way, since a body can drop where it cannot climb.
 */
public final class Footholds {
    static final int NONE = -1;
    static final int WAYS = 4;

    private static final int[] STEP_X = {1, 0, -1, 0};
    private static final int[] STEP_Y = {0, 1, 0, -1};
    private static final byte UNKNOWN = 0;
    private static final byte CLOSED = -1;

    private final Relief relief;
    private final Gait gait;
    private final int side;
    private final IntUnaryOperator riseFrom;
    private final int width;
    private final int height;

    /** For each way out of each foothold, one more than the layer that it leads to. */
    private final byte[] links;

    private final long[] knownWalls;
    private long knownDigest;
    private int revision;

    /**
     * Takes 16 bytes a tile.
     *
     * @param side the body's width, in whole tiles
     * @param riseFrom how high the body can get from a surface of each material, by walking, jumping or being thrown
     */
    public Footholds(Relief relief, Gait gait, int side, IntUnaryOperator riseFrom) {
        this.relief = relief;
        this.gait = gait;
        this.side = side;
        this.riseFrom = riseFrom;
        width = relief.map.width();
        height = relief.map.height();
        links = new byte[WAYS * count()];
        knownWalls = new long[relief.map.walls().words.length];
    }

    int count() {
        return Relief.LAYERS * width * height;
    }

    /** Catches up with the walls and the relief, and returns a number that changes whenever they have. */
    int update() {
        long[] walls = relief.map.walls().words;
        if (relief.digest() != knownDigest || !Arrays.equals(walls, knownWalls)) {
            knownDigest = relief.digest();
            System.arraycopy(walls, 0, knownWalls, 0, walls.length);
            Arrays.fill(links, UNKNOWN);
            revision++;
        }
        return revision;
    }

    int x(int foothold) {
        return middleOf(foothold / Relief.LAYERS % width);
    }

    int y(int foothold) {
        return middleOf(foothold / Relief.LAYERS / width);
    }

    int z(int foothold) {
        int x = x(foothold);
        int y = y(foothold);
        return relief.elevation(Fixed.floor(x), Fixed.floor(y), foothold % Relief.LAYERS, x, y);
    }

    /** The foothold nearest to a body, on the surface that is under it, or {@link #NONE} if none is close. */
    int nearest(int x, int y, int z) {
        int surface = relief.surface(x, y, z + gait.step());
        int ownX = Fixed.round(x - side * Fixed.HALF);
        int ownY = Fixed.round(y - side * Fixed.HALF);
        int nearest = level(ownX, ownY, surface);
        if (nearest != NONE) {
            return nearest;
        }
        long least = Long.MAX_VALUE;
        for (int left = ownX - 1; left <= ownX + 1; left++) {
            for (int top = ownY - 1; top <= ownY + 1; top++) {
                long distance = Fixed.lengthSquared(middleOf(left) - x, middleOf(top) - y);
                if (distance < least && level(left, top, surface) != NONE) {
                    least = distance;
                    nearest = level(left, top, surface);
                }
            }
        }
        return nearest;
    }

    /** Where one of the four ways out of a foothold leads, or {@link #NONE}. */
    int next(int foothold, int way) {
        int link = WAYS * foothold + way;
        if (links[link] == UNKNOWN) {
            int next = findNext(foothold, way);
            links[link] = next == NONE ? CLOSED : (byte) (next % Relief.LAYERS + 1);
        }
        return links[link] == CLOSED ? NONE : beside(foothold, way, 1) + links[link] - 1;
    }

    /** The ground of the square from which a way leads to a foothold's, or {@link #NONE} off the map. */
    int groundBefore(int foothold, int way) {
        int ground = beside(foothold, way, -1);
        return ground >= 0 && ground < count() ? ground : NONE;
    }

    /** Whether a body can cross from one foothold to another nearby with no jump and no drop. */
    boolean isLevel(int foothold, int other) {
        return Math.abs(z(foothold) - z(other)) <= gait.step();
    }

    private int beside(int foothold, int way, int steps) {
        return Relief.LAYERS * (foothold / Relief.LAYERS + steps * (STEP_Y[way] * width + STEP_X[way]));
    }

    private int findNext(int foothold, int way) {
        int left = foothold / Relief.LAYERS % width;
        int top = foothold / Relief.LAYERS / width;
        int z = z(foothold);
        if (z == Relief.SKY || !holds(left, top, z)) {
            return NONE;
        }
        int x = x(foothold);
        int y = y(foothold);
        int rise = riseFrom.applyAsInt(relief.surfaceMaterial(x, y, z));
        int limit = Math.min(z + rise, relief.ceiling(x, y, z + gait.step()) - gait.stature());
        int next = under(left + STEP_X[way], top + STEP_Y[way], Math.max(limit, z + gait.step()));
        if (next == NONE) {
            return NONE;
        }
        int toX = x(next);
        int toY = y(next);
        return relief.bars(Fixed.floor(toX), Fixed.floor(toY), toX, toY, Math.max(z, z(next)), gait) ? NONE : next;
    }

    private int level(int left, int top, int z) {
        int foothold = under(left, top, z + gait.step());
        return foothold != NONE && z(foothold) >= z - gait.step() ? foothold : NONE;
    }

    /** The highest layer of a square that is not above a limit, if the body can stand on it. */
    private int under(int left, int top, int limit) {
        if ((left | top) < 0 || left >= width || top >= height) {
            return NONE;
        }
        int x = middleOf(left);
        int y = middleOf(top);
        int layer = relief.layerUnder(Fixed.floor(x), Fixed.floor(y), x, y, limit);
        int foothold = Relief.LAYERS * (top * width + left) + layer;
        return z(foothold) <= limit && holds(left, top, z(foothold)) ? foothold : NONE;
    }

    /** Whether every tile of a square lets the body in, and their middles are within a step of each other. */
    private boolean holds(int left, int top, int z) {
        int lowest = z;
        int highest = z;
        for (int tileY = top; tileY < top + side; tileY++) {
            for (int tileX = left; tileX < left + side; tileX++) {
                int x = TileMap.centreOf(tileX);
                int y = TileMap.centreOf(tileY);
                if (relief.map.walls().get(tileX, tileY) || relief.bars(tileX, tileY, x, y, z, gait)) {
                    return false;
                }
                int surface = relief.surface(x, y, z + gait.step());
                lowest = Math.min(lowest, surface);
                highest = Math.max(highest, surface);
            }
        }
        return highest - lowest <= gait.step();
    }

    private int middleOf(int lowestTile) {
        return Fixed.of(lowestTile) + side * Fixed.HALF;
    }
}
