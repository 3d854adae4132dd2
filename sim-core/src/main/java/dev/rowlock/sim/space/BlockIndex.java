package dev.rowlock.sim.space;

import dev.rowlock.sim.state.Table;
import java.util.Arrays;

/** Which block makes each layer of each tile. It is not state, and catches up with the blocks when asked to. */
final class BlockIndex {
    /** The tiles that any block covers. */
    final TileFlag covered;

    private final Blocks blocks;
    private final int width;
    private final int height;

    /** For each layer of each tile, one more than its block's row. */
    private final short[] rows;

    private int knownBlocks;
    private long knownDigest;

    BlockIndex(Blocks blocks, TileMap map) {
        this.blocks = blocks;
        width = map.width();
        height = map.height();
        rows = new short[Relief.LAYERS * width * height];
        covered = TileFlag.scratch(map);
    }

    void update() {
        if (blocks.digestOf(blocks.size()) != knownDigest) {
            catchUp();
        }
    }

    /** The row of a block, or {@link Table#NO_ROW}. */
    int at(int tileX, int tileY, int layer) {
        boolean isInside = (tileX | tileY) >= 0 && tileX < width && tileY < height;
        return isInside ? rows[Relief.LAYERS * (tileY * width + tileX) + layer] - 1 : Table.NO_ROW;
    }

    private void catchUp() {
        if (knownBlocks > blocks.size() || blocks.digestOf(knownBlocks) != knownDigest) {
            Arrays.fill(rows, (short) 0);
            covered.clear();
            knownBlocks = 0;
        }
        for (; knownBlocks < blocks.size(); knownBlocks++) {
            paint(knownBlocks);
        }
        knownDigest = blocks.digestOf(knownBlocks);
    }

    private void paint(int block) {
        int right = Math.min(blocks.left[block] + blocks.width[block], width);
        int bottom = Math.min(blocks.top[block] + blocks.height[block], height);
        for (int y = Math.max(blocks.top[block], 0); y < bottom; y++) {
            for (int x = Math.max(blocks.left[block], 0); x < right; x++) {
                int layer = blocks.isPlatform[block] == 0 ? Relief.GROUND : freeLayer(x, y);
                if (layer < Relief.LAYERS) {
                    rows[Relief.LAYERS * (y * width + x) + layer] = (short) (block + 1);
                    covered.set(x, y, true);
                }
            }
        }
    }

    private int freeLayer(int tileX, int tileY) {
        int layer = Relief.GROUND + 1;
        while (layer < Relief.LAYERS && at(tileX, tileY, layer) != Table.NO_ROW) {
            layer++;
        }
        return layer;
    }
}
