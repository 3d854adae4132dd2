package dev.rowlock.bench.plain;

import static dev.rowlock.bench.plain.Tuning.BODY_RADIUS;
import static dev.rowlock.bench.plain.Tuning.BULLET_SPEED;
import static dev.rowlock.bench.plain.Tuning.HIT_DISTANCE;
import static dev.rowlock.bench.plain.Tuning.PLAYER_SPEED;
import static dev.rowlock.bench.plain.Tuning.SIDE;
import static dev.rowlock.bench.plain.Tuning.SPAWN_SCATTER;
import static dev.rowlock.bench.plain.Tuning.STEP;
import static dev.rowlock.bench.plain.Tuning.tileAt;
import static dev.rowlock.bench.workload.Workload.ENEMY_SPAWN_TILES;
import static dev.rowlock.bench.workload.Workload.FLOW_EVERY_TICKS;
import static dev.rowlock.bench.workload.Workload.MAX_LIFE_TICKS;
import static dev.rowlock.bench.workload.Workload.MIN_LIFE_TICKS;
import static dev.rowlock.bench.workload.Workload.PLAYERS;
import static dev.rowlock.bench.workload.Workload.SHOT_SPAWN_TILES;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.RandomXS128;
import dev.rowlock.bench.workload.Horde.Tally;
import dev.rowlock.bench.workload.Size;
import dev.rowlock.bench.workload.Workload;
import dev.rowlock.sim.helper.Helper;
import java.nio.ByteBuffer;

/**
 * The map, the players and the rules that a peer's systems call. Collisions take the cheapest form that the workload
 * allows: a bullet is tested where its move ends, and a body slides one axis at a time. Every vector that is returned
 * is the same object.
 */
public final class Arena {
    /** The most bytes that {@link #save} writes. */
    public static final int SAVED_BYTES = 256;

    public final Size size;
    public final CrowdGrid grid;
    public long enemyHits;
    public long playerHits;
    public long deaths;

    private final boolean[] walls = Workload.walls();
    private final Paths paths;
    private final RandomXS128 random = new RandomXS128(Workload.SEED);
    private final float[] playerX = new float[PLAYERS];
    private final float[] playerY = new float[PLAYERS];
    private final float[] goalX = new float[PLAYERS];
    private final float[] goalY = new float[PLAYERS];
    private final Vector result = new Vector();
    private boolean pathsAreStale;
    private int tick;

    /** Puts the players at home. */
    public Arena(Size size, Algorithms algorithms, Helper helper) {
        this.size = size;
        grid = new CrowdGrid(size, algorithms, helper);
        paths = algorithms == Algorithms.PLAIN ? new BreadthFirstPaths(walls) : new BorrowedPaths();
        for (int player = 0; player < PLAYERS; player++) {
            playerX[player] = Workload.homeX(player) * STEP;
            playerY[player] = Workload.homeY(player) * STEP;
        }
    }

    /** Moves the players, and rebuilds the flow field when it is due. */
    public void beginTick() {
        tick++;
        for (int player = 0; player < PLAYERS; player++) {
            float toX = Workload.waypointX(player, tick) * STEP - playerX[player];
            float toY = Workload.waypointY(player, tick) * STEP - playerY[player];
            float scale = PLAYER_SPEED / Math.max((float) Math.sqrt(toX * toX + toY * toY), PLAYER_SPEED);
            slide(playerX[player], playerY[player], toX * scale, toY * scale);
            playerX[player] = result.x;
            playerY[player] = result.y;
        }
        if (tick % FLOW_EVERY_TICKS == 1) {
            System.arraycopy(playerX, 0, goalX, 0, PLAYERS);
            System.arraycopy(playerY, 0, goalY, 0, PLAYERS);
            pathsAreStale = true;
        }
        if (pathsAreStale) {
            paths.rebuild(goalX, goalY);
            pathsAreStale = false;
        }
    }

    /** Whether a point of the map is in a wall. */
    public boolean isWall(float x, float y) {
        return walls[tileAt(x, y)];
    }

    /** Whether a bullet at this point overlaps a player. */
    public boolean touchesPlayer(float x, float y) {
        for (int player = 0; player < PLAYERS; player++) {
            float dx = playerX[player] - x;
            float dy = playerY[player] - y;
            if (dx * dx + dy * dy < HIT_DISTANCE * HIT_DISTANCE) {
                return true;
            }
        }
        return false;
    }

    /** Where an enemy of the grid ends this tick. */
    public Vector chase(int enemy, float x, float y) {
        paths.stride(x, y, result);
        return slide(x, y, result.x + grid.pushX(enemy), result.y + grid.pushY(enemy));
    }

    /** A starting point for an enemy. */
    public Vector enemyStart() {
        int player = below(PLAYERS);
        do {
            near(player, ENEMY_SPAWN_TILES);
        } while (isWall(result.x, result.y));
        return result.set((int) result.x + 0.5f + within(SPAWN_SCATTER), (int) result.y + 0.5f + within(SPAWN_SCATTER));
    }

    /** A starting point for a player's shot, or for an enemy's bullet once the grid is filled. */
    public Vector bulletStart(boolean isShot) {
        return isShot ? near(below(PLAYERS), SHOT_SPAWN_TILES) : grid.placeOf(below(size.enemies()), result);
    }

    /** A new bullet's move in each tick. */
    public Vector bulletVelocity() {
        float heading = random.nextFloat() * MathUtils.PI2;
        return result.set(MathUtils.cos(heading) * BULLET_SPEED, MathUtils.sin(heading) * BULLET_SPEED);
    }

    /** A new bullet's moves. */
    public int bulletLifeTicks() {
        return MIN_LIFE_TICKS + below(MAX_LIFE_TICKS - MIN_LIFE_TICKS + 1);
    }

    /** The totals that the systems have counted here. */
    public Tally tally() {
        return new Tally(enemyHits, playerHits, deaths);
    }

    /** Writes all that outlives a tick. The walls never change, so they are left out. */
    public void save(ByteBuffer out) {
        out.putInt(tick).putLong(random.getState(0)).putLong(random.getState(1));
        out.putLong(enemyHits).putLong(playerHits).putLong(deaths);
        for (int player = 0; player < PLAYERS; player++) {
            out.putFloat(playerX[player]).putFloat(playerY[player]);
            out.putFloat(goalX[player]).putFloat(goalY[player]);
        }
    }

    /** Reads what {@link #save} wrote. */
    public void restore(ByteBuffer in) {
        tick = in.getInt();
        random.setState(in.getLong(), in.getLong());
        enemyHits = in.getLong();
        playerHits = in.getLong();
        deaths = in.getLong();
        for (int player = 0; player < PLAYERS; player++) {
            playerX[player] = in.getFloat();
            playerY[player] = in.getFloat();
            goalX[player] = in.getFloat();
            goalY[player] = in.getFloat();
        }
        pathsAreStale = true;
    }

    private Vector slide(float x, float y, float dx, float dy) {
        float toX = x + dx;
        float toY = y + dy;
        if (fits(toX, toY)) {
            return result.set(toX, toY);
        }
        if (dy != 0 && fits(x, toY)) {
            return result.set(x, toY);
        }
        if (dx != 0 && fits(toX, y)) {
            return result.set(toX, y);
        }
        // A body that has caught a corner head on slips toward the middle of its own tile, which is open.
        float slipX = x + Math.signum((int) x + 0.5f - x) * Math.abs(dy) / 2;
        float slipY = y + Math.signum((int) y + 0.5f - y) * Math.abs(dx) / 2;
        return fits(slipX, slipY) ? result.set(slipX, slipY) : result.set(x, y);
    }

    private boolean fits(float x, float y) {
        int left = (int) (x - BODY_RADIUS);
        int right = (int) (x + BODY_RADIUS);
        int top = SIDE * (int) (y - BODY_RADIUS);
        int bottom = SIDE * (int) (y + BODY_RADIUS);
        return !walls[top + left] && !walls[top + right] && !walls[bottom + left] && !walls[bottom + right];
    }

    private Vector near(int player, float distance) {
        float dx;
        float dy;
        do {
            dx = within(distance);
            dy = within(distance);
        } while (dx * dx + dy * dy > distance * distance);
        return result.set(playerX[player] + dx, playerY[player] + dy);
    }

    /** Scales by multiplying, which spares the generator's division. */
    private int below(int bound) {
        return (int) (((random.nextLong() >>> 32) * bound) >>> 32);
    }

    private float within(float limit) {
        return (2 * random.nextFloat() - 1) * limit;
    }
}
