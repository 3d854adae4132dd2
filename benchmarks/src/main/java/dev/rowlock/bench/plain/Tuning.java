package dev.rowlock.bench.plain;

import dev.rowlock.bench.workload.Workload;
import dev.rowlock.sim.math.Fixed;

/** The workload's lengths in tiles, as compile-time constants. */
final class Tuning {
    static final int SIDE = Workload.SIDE_TILES;
    static final float STEP = 1f / Fixed.ONE;
    static final float BODY_RADIUS = Workload.BODY_RADIUS * STEP;
    static final float HIT_DISTANCE = BODY_RADIUS + Workload.BULLET_RADIUS * STEP;
    static final float PLAYER_SPEED = Workload.PLAYER_SPEED * STEP;
    static final float ENEMY_SPEED = Workload.ENEMY_SPEED * STEP;
    static final float BULLET_SPEED = Workload.BULLET_SPEED * STEP;
    static final float PUSH_SHARE = Workload.PUSH_SHARE * STEP;
    static final float MAX_PUSH = Workload.MAX_PUSH * STEP;
    static final float SPAWN_SCATTER = Workload.SPAWN_SCATTER * STEP;

    private Tuning() {}

    /** The number of the tile under a point, counting line by line. */
    static int tileAt(float x, float y) {
        return SIDE * (int) y + (int) x;
    }
}
