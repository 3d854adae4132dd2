package dev.rowlock.bench.rowlock;

import static dev.rowlock.bench.workload.Workload.BODY_RADIUS;
import static dev.rowlock.bench.workload.Workload.BULLET_RADIUS;
import static dev.rowlock.bench.workload.Workload.PLAYERS;

import dev.rowlock.bench.workload.Size;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Sieve;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.State;

/** Bullets that start at an enemy and hit players. */
final class Bullets extends Projectiles {
    private static final int RADII = BULLET_RADIUS + BODY_RADIUS;

    private final Players players;
    private final Enemies enemies;
    private final Score score;

    Bullets(State state, Size size, TileMap map, Players players, Enemies enemies, Score score) {
        super(state, "bullets", size.bulletsPerSide(), map);
        this.players = players;
        this.enemies = enemies;
        this.score = score;
        launchAll();
    }

    @Override
    void addTargets(Sieve sieve) {
        for (int player = 0; player < PLAYERS; player++) {
            sieve.addTarget(players.x[player], players.y[player], BODY_RADIUS);
        }
    }

    @Override
    boolean strike(int row) {
        for (int player = 0; player < PLAYERS; player++) {
            if (Fixed.lengthSquared(x[row] - players.x[player], y[row] - players.y[player]) < Fixed.square(RADII)) {
                score.playerHits.add(1);
                return true;
            }
        }
        return false;
    }

    @Override
    void place(int row) {
        int enemy = random.below(enemies.capacity());
        x[row] = enemies.x[enemy];
        y[row] = enemies.y[enemy];
    }
}
