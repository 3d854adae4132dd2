package dev.rowlock.sim.space;

import java.util.Arrays;

/**
 * A four-neighbour breadth-first search that moves 8 by 8 blocks of tiles at a time, one bit a tile, and only as far as
 * it is asked. Blocks suit it better than rows, since a front runs diagonally. It keeps each distance modulo 3, the
 * phase, which is enough to tell a nearer neighbour from a farther one.
 */
final class Wavefront {
    static final int PHASES = 3;
    static final int UNREACHED = -1;

    private static final int SIDE = 8;
    private static final long LEFT_COLUMN = 0x0101010101010101L;
    private static final long RIGHT_COLUMN = LEFT_COLUMN << (SIDE - 1);

    private final int width;
    private final int height;

    /** Blocks in a line, with a closed border so that no step needs a bounds test. */
    private final int stride;

    private final long[] open;
    private final long[] unvisited;
    private final long[][] byPhase;
    private Front front;
    private Front next;
    private int frontPhase;

    Wavefront(int width, int height) {
        this.width = width;
        this.height = height;
        stride = (width + SIDE - 1) / SIDE + 2;
        int blocks = stride * ((height + SIDE - 1) / SIDE + 2);
        open = new long[blocks];
        unvisited = new long[blocks];
        byPhase = new long[PHASES][blocks];
        front = new Front(blocks);
        next = new Front(blocks);
    }

    void readWalls(TileFlag walls) {
        Arrays.fill(open, 0);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x += SIDE) {
                open[block(x, y)] |= (~walls.eightFrom(x, y) & 0xFFL) << bit(x, y);
            }
        }
    }

    /** Starts again from the first {@code count} goals, passing over any that is a wall. */
    void restart(int[] goalX, int[] goalY, int count) {
        System.arraycopy(open, 0, unvisited, 0, open.length);
        for (long[] tiles : byPhase) {
            Arrays.fill(tiles, 0);
        }
        Arrays.fill(front.tiles, 0);
        int size = 0;
        for (int goal = 0; goal < count; goal++) {
            if (contains(goalX[goal], goalY[goal])) {
                size = visit(block(goalX[goal], goalY[goal]), 1L << bit(goalX[goal], goalY[goal]), size);
            }
        }
        promoteNext(size, 0);
    }

    private boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /** The phase of a tile of the map, or {@link #UNREACHED}. Afterwards every nearer tile's phase is known too. */
    int search(int x, int y) {
        int block = block(x, y);
        long tile = 1L << bit(x, y);
        while (((unvisited[block] | front.tiles[block]) & tile) != 0 && front.size > 0) {
            advance();
        }
        return UNREACHED + passed(x, y, 0) + 2 * passed(x, y, 1) + 3 * passed(x, y, 2);
    }

    /** 1 if the search has passed a tile, at most one outside the map, in this phase, and otherwise 0. */
    int passed(int x, int y, int phase) {
        return (int) (byPhase[phase][block(x, y)] >>> bit(x, y)) & 1;
    }

    private void advance() {
        long[] passed = byPhase[frontPhase];
        int size = 0;
        for (int i = 0; i < front.size; i++) {
            int block = front.blocks[i];
            long tiles = front.tiles[block];
            front.tiles[block] = 0;
            passed[block] |= tiles;
            long sideways = ((tiles & ~RIGHT_COLUMN) << 1) | ((tiles & ~LEFT_COLUMN) >>> 1);
            size = visit(block, sideways | (tiles << SIDE) | (tiles >>> SIDE), size);
            size = visit(block + 1, (tiles & RIGHT_COLUMN) >>> (SIDE - 1), size);
            size = visit(block - 1, (tiles & LEFT_COLUMN) << (SIDE - 1), size);
            size = visit(block + stride, tiles >>> (Long.SIZE - SIDE), size);
            size = visit(block - stride, tiles << (Long.SIZE - SIDE), size);
        }
        promoteNext(size, (frontPhase + 1) % PHASES);
    }

    /** Adds the unvisited ones among some tiles to the next front, and returns how many blocks that now has. */
    private int visit(int block, long tiles, int size) {
        long fresh = tiles & unvisited[block];
        if (fresh == 0) {
            return size;
        }
        long before = next.tiles[block];
        unvisited[block] ^= fresh;
        next.tiles[block] = before | fresh;
        next.blocks[size] = block;
        // The sign bit says, without a branch, that the block had no tiles until now.
        return size + (int) (~(before | -before) >>> 63);
    }

    private void promoteNext(int size, int phase) {
        Front emptied = front;
        front = next;
        next = emptied;
        front.size = size;
        frontPhase = phase;
    }

    private int block(int x, int y) {
        return ((y >> 3) + 1) * stride + (x >> 3) + 1;
    }

    private static int bit(int x, int y) {
        return (y & 7) * SIDE + (x & 7);
    }

    /** The tiles at one distance, by block, and a list of the blocks that have any. */
    private static final class Front {
        final long[] tiles;
        final int[] blocks;
        int size;

        Front(int blockCount) {
            tiles = new long[blockCount];
            blocks = new int[blockCount];
        }
    }
}
