package dev.rowlock.sim.space;

import static dev.rowlock.sim.math.Fixed.ONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.State;
import dev.rowlock.sim.state.Table;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class GridTest {
    private static final int CAPACITY = 192;

    @Property(seed = "1", tries = 200)
    void listsTheLowestRowsThatOverlapACircle(@ForAll long seed, @ForAll @IntRange(min = 1, max = 80) int width) {
        var world = new World(seed, width, 8, 0);
        var grid = new Grid(world.map, CAPACITY);
        for (int i = 0; i < 10; i++) {
            var crowd = Crowd.scattered(world, world.random.nextInt(CAPACITY + 1));
            crowd.putIn(grid);
            int x = world.between(-3, width + 3);
            int y = world.between(-3, 11);
            int radius = world.between(0, 6);
            int[] rows = new int[world.random.nextInt(60)];
            int[] expected = crowd.solidRows()
                    .filter(row -> World.length(crowd.x[row] - x, crowd.y[row] - y) < radius + crowd.radius[row])
                    .limit(rows.length)
                    .toArray();
            assertArrayEquals(expected, Arrays.copyOf(rows, grid.overlapping(x, y, radius, rows)));
            int[] all = new int[CAPACITY];
            int count = grid.overlapping(x, y, radius, all);
            int any = grid.anyOverlap(x, y, radius);
            assertTrue(count == 0 ? any == Table.NO_ROW : Arrays.binarySearch(all, 0, count, any) >= 0);
        }
    }

    @Property(seed = "7", tries = 200)
    void coversTheTilesUnderItsBodiesAndNoOthers(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 200) int width,
            @ForAll @IntRange(min = 1, max = 8) int height) {
        var world = new World(seed, width, height, 0);
        var grid = new Grid(world.map, CAPACITY);
        for (int round = 0; round < 3; round++) {
            var crowd = Crowd.scattered(world, world.random.nextInt(CAPACITY / 4));
            // Off the edges of tiles, where a body may count as being in both.
            Arrays.setAll(crowd.x, row -> crowd.x[row] | 3);
            Arrays.setAll(crowd.y, row -> crowd.y[row] | 3);
            Arrays.setAll(crowd.radius, row -> crowd.radius[row] & -8);
            crowd.putIn(grid);
            TileFlag expected = TileFlag.scratch(world.map);
            crowd.solidRows().forEach(row -> Tiles.cover(expected, crowd.x[row], crowd.y[row], crowd.radius[row]));
            assertArrayEquals(expected.words, grid.cover.tiles.words);
        }
    }

    @Property(seed = "2", tries = 200)
    void findsTheHitThatTryingEveryBodyFinds(@ForAll long seed, @ForAll @IntRange(min = 1, max = 80) int width) {
        var world = new World(seed, width, 8, 0);
        var grid = new Grid(world.map, CAPACITY);
        var crowd = Crowd.scattered(world, world.random.nextInt(CAPACITY + 1));
        crowd.putIn(grid);
        for (int i = 0; i < 100; i++) {
            int x = world.between(-3, width + 3);
            int y = world.between(-3, 11);
            double reach = world.random.nextBoolean() ? 0.5 : 20;
            int dx = world.between(-reach, reach);
            int dy = world.between(-reach, reach);
            int radius = world.between(0, 0.6);
            IntUnaryOperator fraction =
                    row -> Sweep.circle(x, y, dx, dy, crowd.x[row], crowd.y[row], radius + crowd.radius[row]);
            int first = earliest(crowd, fraction, row -> true);
            assertEquals(first, grid.firstHit(x, y, dx, dy, radius));
            assertEquals(first == Table.NO_ROW ? Sweep.MISS : fraction.applyAsInt(first), grid.hitFraction());
            IntPredicate others = row -> row != first;
            assertEquals(earliest(crowd, fraction, others), grid.firstHit(x, y, dx, dy, radius, others));
        }
    }

    @Test
    void aNewGridIsEmpty() {
        var grid = new Grid(World.drawn(".").map, 0);
        assertEquals(Table.NO_ROW, grid.firstHit(0, 0, ONE, ONE, ONE));
        assertEquals(0, grid.overlapping(0, 0, ONE, new int[1]));
    }

    @Test
    void rowsWhoseRadiusIsNotPositiveAreLeftOut() {
        var grid = new Grid(World.drawn("..", "..").map, 4);
        int[] middle = {ONE, ONE, ONE, ONE};
        grid.rebuild(middle, middle, new int[] {0, -1, ONE / 2, Integer.MIN_VALUE}, 4);
        int[] rows = new int[4];
        assertArrayEquals(new int[] {2}, Arrays.copyOf(rows, grid.overlapping(ONE, ONE, ONE, rows)));
        assertEquals(1, grid.cells.size());
    }

    @Property(seed = "9", tries = 100)
    void rowsThatAreLeftOutDoNotChangeWhichOverlapIsFound(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int bodies) {
        var world = new World(seed, 200, 40, 0);
        var crowd = Crowd.scattered(world, CAPACITY);
        Arrays.setAll(crowd.x, row -> row == 0 || row >= bodies ? crowd.x[row] : world.between(9, 11));
        Arrays.setAll(crowd.y, row -> row == 0 || row >= bodies ? crowd.y[row] : world.between(9, 12));
        Arrays.setAll(crowd.radius, row -> row < bodies ? crowd.radius[row] : -crowd.radius[row]);
        var alone = new Grid(world.map, CAPACITY);
        var among = new Grid(world.map, CAPACITY);
        alone.rebuild(crowd.x, crowd.y, crowd.radius, bodies);
        crowd.putIn(among);
        for (int row = 0; row < bodies; row++) {
            assertEquals(
                    alone.anyOverlap(crowd.x[row], crowd.y[row], ONE),
                    among.anyOverlap(crowd.x[row], crowd.y[row], ONE));
        }
    }

    @Property(seed = "10", tries = 100)
    void aRebuildNoticesOneStepInAnyColumnOrOneRowFewer(
            @ForAll @IntRange(max = 3) int change, @ForAll @IntRange(max = CAPACITY - 1) int last) {
        var crowd = new Crowd(CAPACITY);
        crowd.x[last] = crowd.y[last] = crowd.radius[last] = ONE;
        var grid = new Grid(new World(0, 4, 4, 0).map, CAPACITY);
        grid.rebuild(crowd.x, crowd.y, crowd.radius, last + 1);
        int probeX = change == 1 ? ONE : 2 * ONE;
        int probeY = change == 1 ? 2 * ONE : ONE;
        assertEquals(last, grid.anyOverlap(probeX, probeY, 1));

        if (change < 3) {
            List.of(crowd.x, crowd.y, crowd.radius).get(change)[last]--;
        }
        grid.rebuild(crowd.x, crowd.y, crowd.radius, change < 3 ? last + 1 : last);

        assertEquals(Table.NO_ROW, grid.anyOverlap(probeX, probeY, 1));
    }

    @Test
    void aSearchWithANegativeRadiusFailsAnAssertion() {
        var grid = new Grid(World.drawn(".").map, 0);
        assertThrows(AssertionError.class, () -> grid.overlapping(0, 0, -1, new int[1]));
        assertThrows(AssertionError.class, () -> grid.anyOverlap(0, 0, -1));
        assertThrows(AssertionError.class, () -> grid.firstHit(0, 0, ONE, ONE, -1));
        assertThrows(AssertionError.class, () -> Cone.find(grid, 0, 0, 0, 0, -1, new Hits(1)));
        assertThrows(AssertionError.class, () -> Ray.cast(grid, 0, 0, 0, ONE, -1, new Hits(1)));
    }

    @Property(seed = "8", tries = 60)
    void findsTheLastCornerOfAMapOfAnyShape(
            @ForAll @IntRange(min = 1, max = TileMap.MAX_SIDE) int width,
            @ForAll @IntRange(min = 1, max = TileMap.MAX_SIDE) int height,
            @ForAll @IntRange(min = 1, max = 2_000) int size,
            @ForAll @IntRange(max = 28) int radiusBits) {
        var grid = new Grid(new TileMap(new State(0), "map", width, height), size);
        var crowd = new Crowd(size);
        crowd.x[size - 1] = Fixed.of(width) - 1;
        crowd.y[size - 1] = Fixed.of(height) - 1;
        Arrays.fill(crowd.radius, 1);
        crowd.radius[size - 1] = 1 << radiusBits;
        crowd.putIn(grid);
        assertEquals(size - 1, grid.anyOverlap(Fixed.of(width), Fixed.of(height), 1));
    }

    @Test
    void moreRowsThanItsCapacityAreRefused() {
        var grid = new Grid(World.drawn(".").map, 2);
        var refusal = assertThrows(IllegalArgumentException.class, () -> new Crowd(3).putIn(grid));
        assertEquals("The grid holds 2 rows, not 3; give it the table's capacity", refusal.getMessage());
    }

    private static int earliest(Crowd crowd, IntUnaryOperator fraction, IntPredicate canHit) {
        return crowd.solidRows()
                .filter(row -> canHit.test(row) && fraction.applyAsInt(row) != Sweep.MISS)
                .boxed()
                .min(Comparator.comparingInt(fraction::applyAsInt).thenComparingInt(row -> row))
                .orElse(Table.NO_ROW);
    }
}
