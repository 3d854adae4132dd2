package dev.rowlock.bench.rowlock;

import static dev.rowlock.bench.workload.Workload.BODY_RADIUS;
import static dev.rowlock.bench.workload.Workload.ENEMY_SPAWN_TILES;
import static dev.rowlock.bench.workload.Workload.ENEMY_SPEED;
import static dev.rowlock.bench.workload.Workload.FLOW_EVERY_TICKS;
import static dev.rowlock.bench.workload.Workload.MAX_PUSH;
import static dev.rowlock.bench.workload.Workload.PLAYERS;
import static dev.rowlock.bench.workload.Workload.PUSH_SHARE;
import static dev.rowlock.bench.workload.Workload.SPAWN_SCATTER;

import dev.rowlock.bench.workload.Size;
import dev.rowlock.sim.Derived;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.FlowField;
import dev.rowlock.sim.space.Grid;
import dev.rowlock.sim.space.Separation;
import dev.rowlock.sim.space.Sieve;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.Columns;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.RandomStream;
import java.util.Arrays;

final class Enemies extends FixedTable {
    final int[] x = fixed("x"), y = fixed("y"), health = integer("health");

    private final Rules rules;
    private final Size size;
    private final TileMap map;
    private final Grid grid;
    private final Players players;
    private final Score score;
    private final RandomStream random;
    private final FlowField flow;
    private final Separation separation;
    private final Sieve nearWalls;
    private final int[] radius = new int[capacity()];

    @Derived
    private final int[] dx = new int[capacity()], dy = new int[capacity()];

    Enemies(Rules rules, Size size, TileMap map, Grid grid, Players players, Score score) {
        super(rules.state(), "enemies", size.enemies());
        this.rules = rules;
        this.size = size;
        this.map = map;
        this.grid = grid;
        this.players = players;
        this.score = score;
        random = rules.state().random("enemies");
        flow = new FlowField(rules.state(), "goals", map, PLAYERS);
        separation = new Separation(grid, PUSH_SHARE, MAX_PUSH, rules.helper());
        nearWalls = new Sieve(map, x, y, radius).moving(dx, dy);
        Arrays.fill(radius, BODY_RADIUS);
        for (int enemy = 0; enemy < capacity(); enemy++) {
            spawn(enemy);
            health[enemy] = size.firstHealth(enemy);
        }
    }

    void index() {
        grid.rebuild(x, y, radius, capacity());
    }

    void separate() {
        separation.update();
        for (int enemy = 0; enemy < dx.length; enemy++) {
            dx[enemy] += separation.pushX(enemy);
            dy[enemy] += separation.pushY(enemy);
        }
    }

    void steer() {
        if (rules.tick() % FLOW_EVERY_TICKS == 1) {
            flow.clearGoals();
            for (int player = 0; player < PLAYERS; player++) {
                flow.addGoal(players.x[player], players.y[player]);
            }
        }
        flow.update();
        flow.directions(x, y, capacity(), dx, dy);
        for (int enemy = 0; enemy < dx.length; enemy++) {
            dx[enemy] = Fixed.mul(dx[enemy], ENEMY_SPEED);
            dy[enemy] = Fixed.mul(dy[enemy], ENEMY_SPEED);
        }
    }

    void move() {
        for (int i = 0, caught = nearWalls.sift(capacity()); i < caught; i++) {
            int enemy = nearWalls.caught(i);
            map.slide(x, y, enemy, dx[enemy], dy[enemy], BODY_RADIUS);
            dx[enemy] = 0;
            dy[enemy] = 0;
        }
        Columns.add(x, dx, capacity());
        Columns.add(y, dy, capacity());
        for (int enemy = 0; enemy < capacity(); enemy++) {
            if (health[enemy] <= 0) {
                score.deaths.add(1);
                spawn(enemy);
            }
        }
    }

    private void spawn(int enemy) {
        int player = random.below(PLAYERS);
        do {
            players.placeNear(player, Fixed.of(ENEMY_SPAWN_TILES), random, x, y, enemy);
        } while (map.walls().get(Fixed.floor(x[enemy]), Fixed.floor(y[enemy])));
        x[enemy] = TileMap.centreOf(Fixed.floor(x[enemy])) + random.between(-SPAWN_SCATTER, SPAWN_SCATTER);
        y[enemy] = TileMap.centreOf(Fixed.floor(y[enemy])) + random.between(-SPAWN_SCATTER, SPAWN_SCATTER);
        health[enemy] = size.enemyHealth();
    }
}
