package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.State;
import java.util.List;

/** The boxes that make a {@link Relief}. Rows are only ever added, or all cleared. */
final class Blocks extends DenseTable {
    private static final long MIXER = 0x9E3779B97F4A7C15L;

    final int[] left = integer("left"), top = integer("top"), width = integer("width"), height = integer("height");

    /** The elevation of the top left corner, and what it gains with each tile. */
    final int[] level = fixed("level"), riseX = fixed("riseX"), riseY = fixed("riseY");

    final int[] isPlatform = integer("isPlatform");
    final int[] material;

    /** A hash of this row and all before it, so that one comparison tells whether a cache is of these blocks. */
    private final long[] digest = bits("digest");

    Blocks(State state, String name, int capacity, List<String> materials) {
        super(state, name, capacity);
        material = enumerated("material", materials);
    }

    int add(int atLeft, int atTop, int tilesWide, int tilesHigh, int atLevel) {
        int block = add();
        if (block != NO_ROW) {
            left[block] = atLeft;
            top[block] = atTop;
            width[block] = tilesWide;
            height[block] = tilesHigh;
            level[block] = atLevel;
        }
        return block;
    }

    /** Ends the writing of a row. */
    void seal(int block) {
        long hash = mix(digestOf(block), left[block], top[block]);
        hash = mix(hash, width[block], height[block]);
        hash = mix(hash, riseX[block], riseY[block]);
        digest[block] = mix(hash, level[block], 2 * material[block] + isPlatform[block]);
    }

    long digestOf(int rows) {
        return rows == 0 ? 0 : digest[rows - 1];
    }

    int elevation(int block, int x, int y) {
        return level[block]
                + Fixed.mul(riseX[block], x - Fixed.of(left[block]))
                + Fixed.mul(riseY[block], y - Fixed.of(top[block]));
    }

    private static long mix(long hash, int one, int other) {
        long mixed = (hash + MIXER ^ ((long) one << Integer.SIZE | Integer.toUnsignedLong(other))) * MIXER;
        return mixed ^ mixed >>> Integer.SIZE;
    }
}
