package dev.rowlock.bench.workload;

import static dev.rowlock.sim.math.Fixed.ONE;

import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.State;

/** The horde's numbers, map and player routes. Lengths are Q16.16 tiles unless they are named as tiles. */
public final class Workload {
    public static final long SEED = 8;
    public static final int SIDE_TILES = 256;
    public static final int PLAYERS = 4;
    public static final int BODY_RADIUS = 3 * ONE / 8;
    public static final int PLAYER_SPEED = ONE / 8;
    public static final int ENEMY_SPEED = ONE / 16;
    public static final int ENEMY_SPAWN_TILES = 40;
    public static final int FLOW_EVERY_TICKS = 8;
    public static final int PUSH_SHARE = ONE / 4;
    public static final int MAX_PUSH = ONE / 8;
    public static final int BULLET_RADIUS = ONE / 8;
    public static final int BULLET_SPEED = ONE / 4;
    public static final int SHOT_SPAWN_TILES = 24;
    public static final int MIN_LIFE_TICKS = 60;
    public static final int MAX_LIFE_TICKS = 123;

    /** An enemy appears this far from the middle of an open tile at most, so that it fits. */
    public static final int SPAWN_SCATTER = ONE / 2 - BODY_RADIUS;

    private static final int BLOCK_TILES = 3;
    private static final int WALL_PERCENT = 10;
    private static final int ROAM_TILES = 16;

    /** About the time that a player takes between two random points of their area. */
    private static final int WAYPOINT_TICKS = 64;

    private Workload() {}

    /** Whether each tile is a wall, line by line: a border, and blocks that keep clear of the players' homes. */
    public static boolean[] walls() {
        var walls = new boolean[SIDE_TILES * SIDE_TILES];
        int last = SIDE_TILES - 1;
        int count = fill(walls, 0, 0, SIDE_TILES, 1)
                + fill(walls, 0, last, SIDE_TILES, 1)
                + fill(walls, 0, 0, 1, SIDE_TILES)
                + fill(walls, last, 0, 1, SIDE_TILES);
        var random = RandomStream.outsideState(SEED, 0);
        while (count * 100 < walls.length * WALL_PERCENT) {
            int left = random.below(SIDE_TILES - BLOCK_TILES);
            int top = random.below(SIDE_TILES - BLOCK_TILES);
            if (!isBesideHome(left) || !isBesideHome(top)) {
                count += fill(walls, left, top, BLOCK_TILES, BLOCK_TILES);
            }
        }
        return walls;
    }

    /** Declares a map that has the {@link #walls}. */
    public static TileMap declareMap(State state) {
        var map = new TileMap(state, "map", SIDE_TILES, SIDE_TILES);
        boolean[] walls = walls();
        for (int tile = 0; tile < walls.length; tile++) {
            map.walls().set(tile % SIDE_TILES, tile / SIDE_TILES, walls[tile]);
        }
        return map;
    }

    /** The middle of a player's quadrant along x. */
    public static int homeX(int player) {
        return home(player % 2);
    }

    /** The middle of a player's quadrant along y. */
    public static int homeY(int player) {
        return home(player / 2);
    }

    /** Where a player is heading in a tick, along x. */
    public static int waypointX(int player, int tick) {
        return homeX(player) + roam(2 * player, tick);
    }

    /** Where a player is heading in a tick, along y. */
    public static int waypointY(int player, int tick) {
        return homeY(player) + roam(2 * player + 1, tick);
    }

    private static int home(int half) {
        return (2 * half + 1) * SIDE_TILES / 4 * ONE;
    }

    private static boolean isBesideHome(int tile) {
        return Math.abs(tile % (SIDE_TILES / 2) - SIDE_TILES / 4) <= BLOCK_TILES;
    }

    /** A hash and not a stream, so that every contender's players walk the same routes. */
    private static int roam(int axis, int tick) {
        long mixed = (SEED + (long) (tick / WAYPOINT_TICKS) * 2 * PLAYERS + axis) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L;
        return (int) (mixed >>> 33) % (ROAM_TILES * ONE) - ROAM_TILES * ONE / 2;
    }

    /** Returns how many of the tiles were open before. */
    private static int fill(boolean[] walls, int left, int top, int width, int height) {
        int added = 0;
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                added += walls[y * SIDE_TILES + x] ? 0 : 1;
                walls[y * SIDE_TILES + x] = true;
            }
        }
        return added;
    }
}
