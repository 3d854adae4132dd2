package dev.rowlock.bench.rowlock;

import static dev.rowlock.bench.workload.Workload.BULLET_RADIUS;
import static dev.rowlock.bench.workload.Workload.PLAYERS;
import static dev.rowlock.bench.workload.Workload.SHOT_SPAWN_TILES;

import dev.rowlock.bench.workload.Size;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Grid;
import dev.rowlock.sim.space.Sieve;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.State;

/** Bullets that start near a player and hit enemies. */
final class Shots extends Projectiles {
    private static final int SPREAD = Fixed.of(SHOT_SPAWN_TILES);

    private final Grid grid;
    private final Players players;
    private final Enemies enemies;
    private final Score score;

    Shots(State state, Size size, TileMap map, Grid grid, Players players, Enemies enemies, Score score) {
        super(state, "shots", size.bulletsPerSide(), map);
        this.grid = grid;
        this.players = players;
        this.enemies = enemies;
        this.score = score;
        launchAll();
    }

    @Override
    void addTargets(Sieve sieve) {
        sieve.addTargets(grid);
    }

    @Override
    boolean strike(int row) {
        int enemy = grid.anyOverlap(x[row], y[row], BULLET_RADIUS);
        if (enemy == NO_ROW) {
            return false;
        }
        enemies.health[enemy]--;
        score.enemyHits.add(1);
        return true;
    }

    @Override
    void place(int row) {
        players.placeNear(random.below(PLAYERS), SPREAD, random, x, y, row);
    }
}
