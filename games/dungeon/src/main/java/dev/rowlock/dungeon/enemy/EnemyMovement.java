package dev.rowlock.dungeon.enemy;

import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Grid;
import dev.rowlock.sim.space.Separation;
import dev.rowlock.sim.space.TileMap;

/** Moves enemies the way they steer, apart from each other and along walls. They pass through pilots. */
public final class EnemyMovement implements Runnable {
    private static final int PUSH_SHARE_OF_OVERLAP = Fixed.ratio(1, 8);
    private static final int MAX_PUSH = Fixed.ratio(1, 16);

    private final Enemies enemies;
    private final TileMap map;
    private final Separation separation;

    /** The grid must hold the enemies as they stand when this runs. */
    public EnemyMovement(Enemies enemies, Grid enemyGrid, TileMap map) {
        this.enemies = enemies;
        this.map = map;
        separation = new Separation(enemyGrid, PUSH_SHARE_OF_OVERLAP, MAX_PUSH);
    }

    @Override
    public void run() {
        separation.update();
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            int dx = enemies.vx[enemy] + separation.pushX(enemy);
            int dy = enemies.vy[enemy] + separation.pushY(enemy);
            map.slide(enemies.x, enemies.y, enemy, dx, dy, enemies.radius[enemy]);
        }
    }
}
