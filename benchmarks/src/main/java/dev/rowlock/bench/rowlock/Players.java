package dev.rowlock.bench.rowlock;

import static dev.rowlock.bench.workload.Workload.BODY_RADIUS;
import static dev.rowlock.bench.workload.Workload.PLAYERS;
import static dev.rowlock.bench.workload.Workload.PLAYER_SPEED;

import dev.rowlock.bench.workload.Workload;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.RandomStream;

final class Players extends FixedTable {
    final int[] x = fixed("x"), y = fixed("y");

    private final Rules rules;
    private final TileMap map;

    Players(Rules rules, TileMap map) {
        super(rules.state(), "players", PLAYERS);
        this.rules = rules;
        this.map = map;
        for (int player = 0; player < PLAYERS; player++) {
            x[player] = Workload.homeX(player);
            y[player] = Workload.homeY(player);
        }
    }

    /** Puts a row of two columns anywhere within a distance of a player, each point as likely. */
    void placeNear(int player, int distance, RandomStream random, int[] toX, int[] toY, int row) {
        int dx;
        int dy;
        do {
            dx = random.between(-distance, distance);
            dy = random.between(-distance, distance);
        } while (Fixed.lengthSquared(dx, dy) > Fixed.square(distance));
        toX[row] = x[player] + dx;
        toY[row] = y[player] + dy;
    }

    void walk() {
        for (int player = 0; player < PLAYERS; player++) {
            int toX = Workload.waypointX(player, rules.tick()) - x[player];
            int toY = Workload.waypointY(player, rules.tick()) - y[player];
            int distance = Math.max(Fixed.length(toX, toY), PLAYER_SPEED);
            int dx = Fixed.mulDiv(toX, PLAYER_SPEED, distance);
            int dy = Fixed.mulDiv(toY, PLAYER_SPEED, distance);
            map.slide(x, y, player, dx, dy, BODY_RADIUS);
        }
    }
}
