package dev.rowlock.bench.jmh;

import static dev.rowlock.bench.workload.Workload.BULLET_RADIUS;
import static dev.rowlock.bench.workload.Workload.BULLET_SPEED;
import static dev.rowlock.bench.workload.Workload.SIDE_TILES;

import dev.rowlock.bench.workload.Workload;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Sieve;
import dev.rowlock.sim.space.Sweep;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.State;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Counting the walls that 10,000 bullets meet: sweeping each, sifting first, and testing only where each ends. */
public class Sweeps extends Defaults {
    private static final int ROWS = 10_000;

    private final TileMap map = Workload.declareMap(new State(Workload.SEED));
    private final int[] x = new int[ROWS], y = new int[ROWS], vx = new int[ROWS], vy = new int[ROWS];
    private final int[] radius = new int[ROWS];
    private final Sieve sieve = new Sieve(map, x, y, radius).moving(vx, vy);

    @Setup
    public void scatter() {
        var random = RandomStream.outsideState(Workload.SEED, 1);
        Arrays.fill(radius, BULLET_RADIUS);
        for (int row = 0; row < ROWS; row++) {
            do {
                x[row] = random.below(Fixed.of(SIDE_TILES));
                y[row] = random.below(Fixed.of(SIDE_TILES));
            } while (!map.fits(x[row], y[row], BULLET_RADIUS));
            int heading = random.angle();
            vx[row] = Fixed.mul(Fixed.cos(heading), BULLET_SPEED);
            vy[row] = Fixed.mul(Fixed.sin(heading), BULLET_SPEED);
        }
    }

    @Benchmark
    public int sweepEach() {
        int hits = 0;
        for (int row = 0; row < ROWS; row++) {
            hits += sweep(row);
        }
        return hits;
    }

    @Benchmark
    public int siftFirst() {
        int hits = 0;
        for (int i = sieve.sift(ROWS) - 1; i >= 0; i--) {
            hits += sweep(sieve.caught(i));
        }
        return hits;
    }

    @Benchmark
    public int testEnds() {
        int hits = 0;
        for (int row = 0; row < ROWS; row++) {
            hits += map.walls().get(Fixed.floor(x[row] + vx[row]), Fixed.floor(y[row] + vy[row])) ? 1 : 0;
        }
        return hits;
    }

    private int sweep(int row) {
        return map.sweep(x[row], y[row], vx[row], vy[row], radius[row]) == Sweep.MISS ? 0 : 1;
    }
}
