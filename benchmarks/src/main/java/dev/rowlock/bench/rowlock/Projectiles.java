package dev.rowlock.bench.rowlock;

import static dev.rowlock.bench.workload.Workload.BULLET_RADIUS;
import static dev.rowlock.bench.workload.Workload.BULLET_SPEED;
import static dev.rowlock.bench.workload.Workload.MAX_LIFE_TICKS;
import static dev.rowlock.bench.workload.Workload.MIN_LIFE_TICKS;

import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Sieve;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.Columns;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.State;
import java.util.Arrays;

/** One side's cloud of bullets. Each is tested where its move ends, and starts again in its own row when spent. */
abstract class Projectiles extends FixedTable {
    final int[] x = fixed("x"), y = fixed("y"), vx = fixed("vx"), vy = fixed("vy"), ticksLeft = integer("ticksLeft");
    final RandomStream random;

    private final TileMap map;
    private final Sieve sieve;
    private final int[] radius = new int[capacity()];

    Projectiles(State state, String name, int count, TileMap map) {
        super(state, name, count);
        this.map = map;
        sieve = new Sieve(map, x, y, radius).alsoAtMost(ticksLeft, 0);
        random = state.random(name);
        Arrays.fill(radius, BULLET_RADIUS);
    }

    abstract void addTargets(Sieve sieve);

    /** Hurts a target that a row overlaps, if there is one. */
    abstract boolean strike(int row);

    /** Sets a row's starting point. */
    abstract void place(int row);

    final void fly() {
        Columns.add(x, vx, capacity());
        Columns.add(y, vy, capacity());
        Columns.add(ticksLeft, -1, capacity());
        sieve.clearTargets();
        addTargets(sieve);
        for (int i = 0, caught = sieve.sift(capacity()); i < caught; i++) {
            int row = sieve.caught(i);
            if (map.walls().get(Fixed.floor(x[row]), Fixed.floor(y[row])) || strike(row) || ticksLeft[row] == 0) {
                launch(row);
            }
        }
    }

    final void launchAll() {
        for (int row = 0; row < capacity(); row++) {
            launch(row);
        }
    }

    private void launch(int row) {
        place(row);
        int heading = random.angle();
        vx[row] = Fixed.mul(Fixed.cos(heading), BULLET_SPEED);
        vy[row] = Fixed.mul(Fixed.sin(heading), BULLET_SPEED);
        ticksLeft[row] = random.between(MIN_LIFE_TICKS, MAX_LIFE_TICKS);
    }
}
