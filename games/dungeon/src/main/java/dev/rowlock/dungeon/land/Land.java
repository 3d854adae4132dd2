package dev.rowlock.dungeon.land;

import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Gait;
import dev.rowlock.sim.space.Relief;
import dev.rowlock.sim.space.Sweep;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.State;
import java.util.List;

/**
 * The height of a place, and the rules by which things at different heights meet. Every z is that of a pair of feet, in
 * tiles: a shot's is that of a body that it would hit in the chest. Whatever has no z lies on the ground.
 */
public final class Land {
    /** The highest rise that anything walks up, and what a ramp gains with each tile. */
    public static final int STEP = Fixed.ratio(2, 5);

    /** A rise that takes a jump. */
    public static final int LEDGE = Fixed.ratio(7, 10);

    /** The length of a ramp that climbs one storey, in whole tiles. */
    public static final int RAMP_TILES = 4;

    /** From one platform to the next, which no jump reaches. */
    public static final int STOREY = RAMP_TILES * STEP;

    /** How far above its z a body sees from and a shot flies. */
    public static final int CHEST = Fixed.HALF;

    /** The materials of the {@link #relief}. */
    public static final int STONE = 0, LAVA = 1, PAD = 2;

    /** How pilots walk, and how those who keep out of lava do. */
    public static final Gait BOLD = new Gait(STEP, Fixed.ratio(7, 10), 0),
            WARY = new Gait(STEP, BOLD.stature(), 1 << LAVA);

    /** The most things that can be built in one place. */
    public static final int MAX_BOXES = 384;

    /** More than a jump and less than a storey. */
    private static final int TOUCH = Fixed.ONE;

    /** Shallow enough to walk out of. */
    private static final int LAVA_DEPTH = Fixed.ratio(1, 5);

    private static final int MAX_SLOPE = Fixed.of(4);

    /** The surfaces. They are cleared whenever the party moves on. */
    public final Relief relief;

    private final TileMap map;

    /** Declares flat land under a map. */
    public Land(State state, TileMap map) {
        this.map = map;
        relief = new Relief(state, "relief", map, MAX_BOXES, List.of("stone", "lava", "pad"));
    }

    /** Whether two things are near enough in height to hit, touch or use each other. On flat land they always are. */
    public static boolean meets(int z, int otherZ) {
        return Math.abs(z - otherZ) <= TOUCH;
    }

    /** Whether the place has no height at all, so that the questions here may be skipped. */
    public boolean isFlat() {
        return relief.isFlat();
    }

    /** The z of the ground at a point, under any platforms but a bridge that is flush with it. */
    public int groundAt(int x, int y) {
        return isFlat() ? 0 : footing(x, y, relief.ground(x, y));
    }

    /** The z of what something at a height stands on, or would land on. */
    public int footing(int x, int y, int z) {
        return isFlat() ? 0 : relief.surface(x, y, z + STEP);
    }

    /** Whether something at a height has more than a step to fall. */
    public boolean isOverDrop(int x, int y, int z) {
        return z > footing(x, y, z) + STEP;
    }

    /** The material of the {@link #footing}. */
    public int materialUnder(int x, int y, int z) {
        return isFlat() ? STONE : relief.surfaceMaterial(x, y, z + STEP);
    }

    /** Whether something at a height {@link #meets} what lies on the ground at a point. */
    public boolean meetsGround(int z, int x, int y) {
        return meets(z, groundAt(x, y));
    }

    /** Whether a body can be stood on the ground at a point, clear of walls, ledges, lava and pads. */
    public boolean hasRoom(int x, int y, int radius) {
        int z = groundAt(x, y);
        return relief.fits(x, y, z, radius, WARY) && materialUnder(x, y, z) == STONE;
    }

    /** Whether no wall, ground or platform is between the chests of two bodies. */
    public boolean sees(int x, int y, int z, int toX, int toY, int toZ) {
        return map.lineOfSight(x, y, toX, toY) && cover(x, y, z, toX - x, toY - y, toZ - z) == Sweep.MISS;
    }

    /** How much of a move a shot makes before a wall, the ground or a platform, or {@link Sweep#MISS}. */
    public int sweep(int x, int y, int z, int dx, int dy, int dz, int radius) {
        return Math.min(map.sweep(x, y, dx, dy, radius), cover(x, y, z, dx, dy, dz));
    }

    /** Like {@link #sweep}, without the walls. */
    public int cover(int x, int y, int z, int dx, int dy, int dz) {
        return isFlat() ? Sweep.MISS : relief.sweep(x, y, z + CHEST, dx, dy, dz);
    }

    /** What a shot must gain with each tile to reach a height at a distance. On flat land every shot flies level. */
    public int slope(int z, int toZ, int distance) {
        return isFlat() ? 0 : Fixed.clamp(Fixed.div(toZ - z, Math.max(distance, Fixed.HALF)), -MAX_SLOPE, MAX_SLOPE);
    }

    /** Makes the ground of a box, in whole tiles, solid up to a level. */
    public void raise(int left, int top, int width, int height, int level) {
        relief.addGround(left, top, width, height, level, 0, 0, STONE);
    }

    /** Builds a ramp on a box, which starts at a level and gains a {@link #STEP} with each tile toward one side. */
    public void ramp(int left, int top, int width, int height, int level, int towardX, int towardY) {
        int corner = level + STEP * (towardX < 0 ? width : towardY < 0 ? height : 0);
        relief.addGround(left, top, width, height, corner, STEP * towardX, STEP * towardY, STONE);
    }

    /** Hangs a platform over a box. */
    public void platform(int left, int top, int width, int height, int level) {
        relief.addPlatform(left, top, width, height, level, STONE);
    }

    /** Sinks a pool of lava into the ground of a box. */
    public void lava(int left, int top, int width, int height) {
        relief.addGround(left, top, width, height, -LAVA_DEPTH, 0, 0, LAVA);
    }

    /** Makes the ground of a tile a pad, at a level. */
    public void pad(int tileX, int tileY, int level) {
        relief.addGround(tileX, tileY, 1, 1, level, 0, 0, PAD);
    }
}
