package dev.rowlock.sim.space;

import static dev.rowlock.sim.space.World.tiles;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.state.Table;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SieveTest {
    private static final int ROWS = 700;

    @Property(seed = "1", tries = 150)
    void aRowThatPassesTouchesNothing(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 140) int width,
            @ForAll @IntRange(min = 1, max = 9) int height,
            @ForAll boolean moves) {
        var world = new World(seed, width, height, 8);
        var grid = new Grid(world.map, width / 8 + 1);
        Crowd.scattered(world, width / 8 + 1).putIn(grid);
        Crowd shots = Crowd.scattered(world, ROWS);
        Arrays.setAll(shots.radius, row -> shots.radius[row] / 2);
        int[] dx = IntStream.range(0, ROWS)
                .map(row -> moves ? world.between(-1, 1) : 0)
                .toArray();
        int[] dy = IntStream.range(0, ROWS)
                .map(row -> moves ? world.between(-1, 1) : 0)
                .toArray();
        var sieve = new Sieve(world.map, shots.x, shots.y, shots.radius);
        if (moves) {
            sieve.moving(dx, dy);
        }
        int targetX = world.between(0, width);
        sieve.addTargets(grid);
        sieve.addTarget(targetX, 0, tiles(1.5));

        int[] caught = caught(sieve, ROWS);
        for (int row = 0; row < ROWS; row++) {
            if (Arrays.binarySearch(caught, row) < 0) {
                int x = shots.x[row];
                int y = shots.y[row];
                int radius = shots.radius[row];
                assertEquals(Sweep.MISS, world.map.sweep(x, y, dx[row], dy[row], radius));
                assertEquals(Table.NO_ROW, grid.firstHit(x, y, dx[row], dy[row], radius));
                assertEquals(Sweep.MISS, Sweep.circle(x, y, dx[row], dy[row], targetX, 0, radius + tiles(1.5)));
            }
        }
    }

    @Test
    void inOpenGroundItCatchesOnlyTheRowsByAWallOrATargetOrOutOfTime() {
        var world = new World(0, 128, 4, 0);
        world.map.walls().set(64, 1, true);
        var shots = new Crowd(128);
        Arrays.setAll(shots.x, TileMap::centreOf);
        Arrays.fill(shots.y, tiles(1.5));
        Arrays.fill(shots.radius, tiles(0.125));
        int[] dx = IntStream.range(0, 128).map(row -> tiles(0.5)).toArray();
        int[] ticksLeft = IntStream.range(0, 128).map(row -> row == 9 ? 1 : 2).toArray();
        var sieve = new Sieve(world.map, shots.x, shots.y, shots.radius)
                .moving(dx, new int[128])
                .alsoAtMost(ticksLeft, 1);

        sieve.addTarget(tiles(30.5), tiles(1.5), tiles(0.25));
        assertArrayEquals(new int[] {9, 29, 30, 63, 64, 127}, caught(sieve, 128));
        sieve.clearTargets();
        assertArrayEquals(new int[] {9, 63, 64}, caught(sieve, 100));
    }

    @Test
    void aFewRowsOnALargeMapAreAllCaught() {
        var shots = new Crowd(3);
        Arrays.fill(shots.x, tiles(9));
        Arrays.fill(shots.y, tiles(9));
        var sieve = new Sieve(new World(0, 128, 128, 0).map, shots.x, shots.y, shots.radius);
        assertArrayEquals(new int[] {0, 1, 2}, caught(sieve, 3));
        assertTrue(caught(sieve, 0).length == 0);
    }

    private static int[] caught(Sieve sieve, int rows) {
        return IntStream.range(0, sieve.sift(rows)).map(sieve::caught).toArray();
    }
}
