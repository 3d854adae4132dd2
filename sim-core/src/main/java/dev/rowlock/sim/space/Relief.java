package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.State;
import dev.rowlock.sim.state.Table;
import java.util.List;

/**
 * Height on a {@link TileMap}: ground that is raised, sunk or sloped, and up to three platforms over each tile. Its
 * state is one row for each box that was added, so a flat map costs nothing to hash or to copy. Walls stay as tall as
 * the sky. A body stands on whatever is under its centre. Boxes are in whole tiles, and all else is Q16.16.
 *
 * <pre>{@code
 * var relief = new Relief(state, "relief", map, 256, List.of("stone"));
 * relief.addGround(4, 8, 4, 2, 0, slope, 0, STONE);
 * relief.addPlatform(8, 6, 5, 5, 4 * slope, STONE);
 *
 * relief.slide(x, y, row, z[row], dx, dy, RADIUS, gait);
 * int support = relief.surface(x[row], y[row], z[row] + gait.step());
 * }</pre>
 */
public final class Relief {
    /** A tile's layers are its ground and then its platforms, in the order in which they were added. */
    public static final int GROUND = 0, LAYERS = 4;

    /** How far a platform reaches down from its top. */
    public static final int THICKNESS = Fixed.ratio(1, 5);

    /** The elevation of a platform that is not there, which is above everything. */
    public static final int SKY = Integer.MAX_VALUE / 2;

    final TileMap map;
    private final Blocks blocks;
    private final BlockIndex index;
    private final ReliefSlide slide;
    private final ReliefSweep sweep;

    /**
     * Declares a flat relief, as a table of that name.
     *
     * @param materials names what surfaces are made of, which is up to the game; untouched ground is the first
     */
    public Relief(State state, String name, TileMap map, int maxBoxes, List<String> materials) {
        if (maxBoxes > Short.MAX_VALUE || materials.isEmpty() || materials.size() > Integer.SIZE) {
            throw new IllegalArgumentException(
                    "The relief " + name + " may have up to 32767 boxes, and needs 1 to 32 materials");
        }
        this.map = map;
        blocks = new Blocks(state, name, maxBoxes, materials);
        index = new BlockIndex(blocks, map);
        slide = new ReliefSlide(this);
        sweep = new ReliefSweep(this);
    }

    /** Whether nothing has been added, so that all the ground is at zero. */
    public boolean isFlat() {
        return blocks.size() == 0;
    }

    /** Takes every box away. */
    public void clear() {
        blocks.clear();
    }

    /**
     * Replaces the ground of a box, and returns false if there is no room for another.
     *
     * @param level the elevation of its top left corner
     * @param riseX what it gains with each tile along x, and likewise {@code riseY}
     */
    public boolean addGround(int left, int top, int width, int height, int level, int riseX, int riseY, int material) {
        int block = blocks.add(left, top, width, height, level);
        if (block != Table.NO_ROW) {
            blocks.riseX[block] = riseX;
            blocks.riseY[block] = riseY;
            blocks.material[block] = material;
            blocks.seal(block);
        }
        return block != Table.NO_ROW;
    }

    /** Hangs a platform over the tiles of a box that have fewer than three, and returns false if there is no room. */
    public boolean addPlatform(int left, int top, int width, int height, int level, int material) {
        int block = blocks.add(left, top, width, height, level);
        if (block != Table.NO_ROW) {
            blocks.isPlatform[block] = 1;
            blocks.material[block] = material;
            blocks.seal(block);
        }
        return block != Table.NO_ROW;
    }

    /** A number that differs for reliefs that differ, however they came to, by which to keep a cache. */
    public long digest() {
        return blocks.digestOf(blocks.size());
    }

    /** The elevation of one layer of a tile, at its point nearest to (x, y), or {@link #SKY} if it has none. */
    public int elevation(int tileX, int tileY, int layer, int x, int y) {
        int block = blockAt(tileX, tileY, layer);
        if (block == Table.NO_ROW) {
            return layer == GROUND ? 0 : SKY;
        }
        return blocks.elevation(block, nearest(tileX, x), nearest(tileY, y));
    }

    /** What one layer of a tile is made of. */
    public int material(int tileX, int tileY, int layer) {
        int block = blockAt(tileX, tileY, layer);
        return block == Table.NO_ROW ? 0 : blocks.material[block];
    }

    /** The elevation of the ground at a point, under any platforms. */
    public int ground(int x, int y) {
        return elevation(Fixed.floor(x), Fixed.floor(y), GROUND, x, y);
    }

    /** The elevation of the highest surface at a point that is not above a limit, or else of the ground. */
    public int surface(int x, int y, int limit) {
        int tileX = Fixed.floor(x);
        int tileY = Fixed.floor(y);
        return elevation(tileX, tileY, layerUnder(tileX, tileY, x, y, limit), x, y);
    }

    /** What the {@link #surface} is made of. */
    public int surfaceMaterial(int x, int y, int limit) {
        int tileX = Fixed.floor(x);
        int tileY = Fixed.floor(y);
        return material(tileX, tileY, layerUnder(tileX, tileY, x, y, limit));
    }

    /** The underside of the lowest platform at a point whose top is above a limit, or {@link #SKY}. */
    public int ceiling(int x, int y, int limit) {
        return ceiling(Fixed.floor(x), Fixed.floor(y), x, y, limit);
    }

    /** Whether a body whose feet are at z overlaps no wall, and nothing that its gait cannot enter. */
    public boolean fits(int x, int y, int z, int radius, Gait gait) {
        return map.fits(x, y, radius) && (isPlain(x, y, 0, 0, radius, z) || slide.fits(x, y, z, radius, gait));
    }

    /**
     * Like {@link TileMap#slide}, for a body whose feet are at z. It also slides along rises that are above its step,
     * platforms that are below its head, and what it shuns. It does not change z.
     */
    public void slide(int[] x, int[] y, int row, int z, int dx, int dy, int radius, Gait gait) {
        if (isFlat() || isPlain(x[row], y[row], 0, 0, ReliefSlide.reach(dx, dy, radius), z)) {
            map.slide(x, y, row, dx, dy, radius);
        } else {
            slide.move(x, y, row, z, dx, dy, radius, gait);
        }
    }

    /**
     * Where a straight walk ends, if it meets nothing and drops by no more than a step.
     *
     * @return the elevation of the body's feet there, or {@link #SKY} if there is no such walk
     */
    public int walk(int x, int y, int z, int dx, int dy, int radius, Gait gait) {
        if (!map.isClear(x, y, dx, dy, radius)) {
            return SKY;
        }
        return isPlain(x, y, dx, dy, radius, z) ? 0 : slide.walk(x, y, z, dx, dy, radius, gait);
    }

    /**
     * How much of a straight move a point makes before it enters the ground or a platform. It does not look at walls.
     *
     * @return a fraction from 0 to {@link Fixed#ONE}, or {@link Sweep#MISS}
     */
    public int sweep(int x, int y, int z, int dx, int dy, int dz) {
        return isPlain(x, y, dx, dy, 1, Math.min(z, z + dz)) ? Sweep.MISS : sweep.firstContact(x, y, z, dx, dy, dz);
    }

    int layerUnder(int tileX, int tileY, int x, int y, int limit) {
        int best = GROUND;
        for (int layer = GROUND + 1; layer < LAYERS && blockAt(tileX, tileY, layer) != Table.NO_ROW; layer++) {
            int top = elevation(tileX, tileY, layer, x, y);
            if (top <= limit && top >= elevation(tileX, tileY, best, x, y)) {
                best = layer;
            }
        }
        return best;
    }

    /** Whether the relief of a tile, at its point nearest to (x, y), keeps out a body whose feet are at z. */
    boolean bars(int tileX, int tileY, int x, int y, int z, Gait gait) {
        int limit = z + gait.step();
        int layer = layerUnder(tileX, tileY, x, y, limit);
        int surface = elevation(tileX, tileY, layer, x, y);
        return surface > limit
                || gait.shuns(material(tileX, tileY, layer))
                || ceiling(tileX, tileY, x, y, limit) < Math.max(z, surface) + gait.stature();
    }

    private int ceiling(int tileX, int tileY, int x, int y, int limit) {
        int lowest = SKY;
        for (int layer = GROUND + 1; layer < LAYERS && blockAt(tileX, tileY, layer) != Table.NO_ROW; layer++) {
            int top = elevation(tileX, tileY, layer, x, y);
            lowest = top > limit ? Math.min(lowest, top - THICKNESS) : lowest;
        }
        return lowest;
    }

    /** Whether a move stays over untouched ground, which settles most of them. */
    private boolean isPlain(int x, int y, int dx, int dy, int radius, int z) {
        index.update();
        return z >= 0 && (isFlat() || Tiles.boxIsClear(index.covered, x, y, dx, dy, radius));
    }

    private int blockAt(int tileX, int tileY, int layer) {
        index.update();
        return index.at(tileX, tileY, layer);
    }

    private static int nearest(int tile, int coordinate) {
        return Fixed.clamp(coordinate, Fixed.of(tile), Fixed.of(tile + 1));
    }
}
