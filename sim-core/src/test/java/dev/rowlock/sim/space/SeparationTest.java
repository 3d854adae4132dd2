package dev.rowlock.sim.space;

import static dev.rowlock.sim.math.Fixed.ONE;
import static dev.rowlock.sim.space.World.tiles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SeparationTest {
    private static final int SIZE = 120;
    private static final int QUARTER = ONE / 4;
    private static final int MAX_PUSH = ONE / 8;

    @Property(seed = "1", tries = 100)
    void eachPushIsTheClampedSumOverEveryOtherBody(@ForAll long seed) {
        var world = new World(seed, 9, 6, 0);
        var grid = new Grid(world.map, SIZE);
        var separation = new Separation(grid, QUARTER, MAX_PUSH);
        for (int round = 0; round < 2; round++) {
            var crowd = atDistinctPoints(world);
            crowd.putIn(grid);
            separation.update();
            for (int row = 0; row < SIZE; row++) {
                assertPush(crowd, row, crowd.x, separation.pushX(row));
                assertPush(crowd, row, crowd.y, separation.pushY(row));
            }
        }
    }

    @Property(seed = "2", tries = 100)
    void theOrderOfTheRowsChangesNoPush(@ForAll long seed) {
        var world = new World(seed, 4, 4, 0);
        var crowd = atDistinctPoints(world);
        var reversed = new Crowd(SIZE);
        Arrays.setAll(reversed.x, row -> crowd.x[SIZE - 1 - row]);
        Arrays.setAll(reversed.y, row -> crowd.y[SIZE - 1 - row]);
        Arrays.setAll(reversed.radius, row -> crowd.radius[SIZE - 1 - row]);
        Separation forward = unclamped(world, crowd);
        Separation backward = unclamped(world, reversed);
        for (int row = 0; row < SIZE; row++) {
            assertEquals(forward.pushX(row), backward.pushX(SIZE - 1 - row));
            assertEquals(forward.pushY(row), backward.pushY(SIZE - 1 - row));
        }
    }

    @Property(seed = "3", tries = 100)
    void thePushesOfACrowdCancelExactly(@ForAll long seed) {
        var world = new World(seed, 2, 2, 0);
        Separation separation = unclamped(world, Crowd.scattered(world, SIZE));
        assertEquals(0, IntStream.range(0, SIZE).map(separation::pushX).sum());
        assertEquals(0, IntStream.range(0, SIZE).map(separation::pushY).sum());
    }

    @Property(seed = "4", tries = 150)
    void everyPushIsExactlyThatOfIntegerArithmetic(
            @ForAll long seed, @ForAll @IntRange(max = ONE) int strength, @ForAll @IntRange(max = 10) int growth) {
        var world = new World(seed, 3, 3, 0);
        var crowd = Crowd.scattered(world, SIZE);
        for (int[] column : List.of(crowd.x, crowd.y, crowd.radius)) {
            Arrays.setAll(column, row -> column[row] << growth);
        }
        var grid = new Grid(world.map, SIZE);
        var separation = new Separation(grid, strength, Integer.MAX_VALUE);
        assertExact(crowd, grid, separation, strength);
    }

    @Property(seed = "5", tries = 12)
    void soIsEveryPushInLargeCrowdsThatChangeInSizeAndScale(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 400) int width,
            @ForAll @IntRange(min = 1, max = 60) int height) {
        var world = new World(seed, width, height, 0);
        var grid = new Grid(world.map, 1_000);
        var separation = new Separation(grid, QUARTER, Integer.MAX_VALUE);
        for (int size : new int[] {1_000, 0, 300}) {
            var crowd = Crowd.scattered(world, size);
            int shrinking = world.random.nextInt(3) * 5;
            int clumped = world.random.nextInt(size / 4 + 1);
            for (int[] column : List.of(crowd.x, crowd.y, crowd.radius)) {
                Arrays.setAll(column, row -> column[row] >> shrinking);
            }
            Arrays.fill(crowd.x, 0, clumped, ONE);
            Arrays.fill(crowd.y, 0, clumped, 2 * ONE);
            assertExact(crowd, grid, separation, QUARTER);
            assertTrue(IntStream.range(size, 1_000).allMatch(row -> separation.pushX(row) == 0));
        }
    }

    @Property(seed = "6", tries = 300)
    void bodiesThatOverlapByAFewStepsAreNotMissed(@ForAll long seed, @ForAll @IntRange(min = 8, max = 20) int bits) {
        var world = new World(seed, 40, 40, 0);
        var crowd = Crowd.scattered(world, 20);
        int radius = 1 + world.random.nextInt(1 << bits);
        Arrays.fill(crowd.radius, radius);
        for (int row = 1; row < crowd.size; row += 2) {
            int angle = world.random.nextInt(Fixed.TURN);
            int distance = 2 * radius - 3 - radius / 4_000;
            crowd.x[row] = crowd.x[row - 1] + Fixed.mul(Fixed.cos(angle), distance);
            crowd.y[row] = crowd.y[row - 1] + Fixed.mul(Fixed.sin(angle), distance);
        }
        var grid = new Grid(world.map, crowd.size);
        assertExact(crowd, grid, new Separation(grid, ONE, Integer.MAX_VALUE), ONE);
    }

    @Property(seed = "7", tries = 100)
    void hugeBodiesAFewStepsApartArePushedExactly(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 4_096) int radius) {
        var world = new World(seed, 1, 1, 0);
        var crowd = new Crowd(12);
        Arrays.setAll(crowd.x, row -> world.random.nextInt(8 * radius));
        Arrays.setAll(crowd.y, row -> world.random.nextInt(8 * radius));
        Arrays.setAll(crowd.radius, row -> row < 2 ? 1 + row : tiles(radius));
        var grid = new Grid(world.map, crowd.size);
        assertExact(crowd, grid, new Separation(grid, ONE, Integer.MAX_VALUE), ONE);
    }

    @Test
    void aCrowdOnOnePointSpreadsOutInEveryDirection() {
        var crowd = new Crowd(300);
        Arrays.fill(crowd.x, tiles(20));
        Arrays.fill(crowd.y, tiles(20));
        Arrays.fill(crowd.radius, tiles(0.375));
        var grid = new Grid(new World(0, 40, 40, 0).map, crowd.size);
        var separation = new Separation(grid, QUARTER, MAX_PUSH);
        for (int tick = 0; tick < 400; tick++) {
            crowd.putIn(grid);
            separation.update();
            Arrays.setAll(crowd.x, row -> crowd.x[row] + separation.pushX(row));
            Arrays.setAll(crowd.y, row -> crowd.y[row] + separation.pushY(row));
        }
        crowd.putIn(grid);
        for (int row = 0; row < crowd.size; row++) {
            assertEquals(1, grid.overlapping(crowd.x[row], crowd.y[row], tiles(0.3), new int[2]));
            assertTrue(World.length(crowd.x[row] - tiles(20), crowd.y[row] - tiles(20)) < tiles(10));
        }
    }

    @Test
    void pushesTooLargeForAnIntStillPointOutward() {
        var crowd = new Crowd(100);
        Arrays.setAll(crowd.x, row -> row);
        Arrays.fill(crowd.radius, tiles(2000));
        Separation separation = unclamped(World.drawn("."), crowd);
        assertEquals(-Integer.MAX_VALUE, separation.pushX(0));
        assertEquals(Integer.MAX_VALUE, separation.pushX(99));
    }

    @Test
    void anOffsetWhoseSquareOverflowsThrowsNothing() {
        var crowd = new Crowd(2);
        Arrays.setAll(crowd.x, row -> row == 0 ? 1 << 30 : -(1 << 30));
        Arrays.setAll(crowd.y, row -> crowd.x[row]);
        Arrays.fill(crowd.radius, ONE);
        Separation separation = unclamped(World.drawn("."), crowd);
        assertEquals(-separation.pushX(0), separation.pushX(1));
    }

    @Test
    void settingsThatMakeNoSenseAreRefused() {
        var grid = new Grid(World.drawn(".").map, 1);
        assertThrows(IllegalArgumentException.class, () -> new Separation(grid, -1, ONE));
        assertThrows(IllegalArgumentException.class, () -> new Separation(grid, ONE + 1, ONE));
        assertThrows(IllegalArgumentException.class, () -> new Separation(grid, ONE, -1));
        assertThrows(NullPointerException.class, () -> new Separation(grid, ONE, ONE, null));
    }

    private static void assertPush(Crowd crowd, int row, int[] axis, int push) {
        double sum = 0;
        double tolerance = 0;
        for (int other : crowd.solidRows().toArray()) {
            double distance = World.length(crowd.x[row] - crowd.x[other], crowd.y[row] - crowd.y[other]);
            double overlap = crowd.radius[row] + crowd.radius[other] - distance;
            if (other != row && crowd.radius[row] > 0 && overlap > 0) {
                sum += overlap / 4 * (axis[row] - axis[other]) / distance;
                // One rounding each of the push, the scale and the distance.
                tolerance += 1 + distance / ONE + (overlap + distance) / 4 / Math.floor(distance);
            }
        }
        assertEquals(Math.max(-MAX_PUSH, Math.min(sum, MAX_PUSH)), push, tolerance);
    }

    private static void assertExact(Crowd crowd, Grid grid, Separation separation, int strength) {
        crowd.putIn(grid);
        separation.update();
        for (int row = 0; row < crowd.size; row++) {
            assertEquals(integerPush(crowd, row, strength, true), separation.pushX(row));
            assertEquals(integerPush(crowd, row, strength, false), separation.pushY(row));
        }
    }

    private static long integerPush(Crowd crowd, int row, int strength, boolean alongX) {
        long sum = 0;
        for (int other : crowd.solidRows().filter(each -> each != row).toArray()) {
            long away = alongX ? crowd.x[row] - crowd.x[other] : crowd.y[row] - crowd.y[other];
            int distance = Fixed.length(crowd.x[row] - crowd.x[other], crowd.y[row] - crowd.y[other]);
            long overlap = Math.max(crowd.radius[row] + crowd.radius[other] - distance, 0);
            if (distance == 0) {
                int angle = ((row + other) * 0x9E3779B9) >>> 16;
                away = (long) Integer.signum(other - row) * (alongX ? Fixed.cos(angle) : Fixed.sin(angle));
                distance = ONE;
            }
            sum += away * (overlap * strength / distance) / ONE;
        }
        return crowd.radius[row] > 0 ? Math.max(-Integer.MAX_VALUE, Math.min(sum, Integer.MAX_VALUE)) : 0;
    }

    private static Crowd atDistinctPoints(World world) {
        var crowd = Crowd.scattered(world, SIZE);
        var points = new HashSet<List<Integer>>();
        for (int row = 0; row < SIZE; row++) {
            while (!points.add(List.of(crowd.x[row], crowd.y[row]))) {
                crowd.x[row]++;
            }
        }
        return crowd;
    }

    private static Separation unclamped(World world, Crowd crowd) {
        var grid = new Grid(world.map, crowd.size);
        var separation = new Separation(grid, QUARTER, Integer.MAX_VALUE);
        crowd.putIn(grid);
        separation.update();
        return separation;
    }
}
