package dev.rowlock.sim.space;

import static dev.rowlock.sim.math.Fixed.ONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.math.Fixed;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RayAndConeTest {
    private static final int CAPACITY = 192;
    private static final double TOLERANCE = ONE / 500.0;
    private static final Comparator<Hit> NEAREST_FIRST =
            Comparator.comparingInt(Hit::distance).thenComparingInt(Hit::row);

    private record Hit(int row, int distance) {}

    @Property(seed = "1", tries = 150)
    void aRayListsWhatTryingEveryBodyFinds(@ForAll long seed, @ForAll @IntRange(min = 1, max = 30) int side) {
        var world = new World(seed, side, side, 0);
        var grid = new Grid(world.map, CAPACITY);
        var crowd = Crowd.scattered(world, world.random.nextInt(CAPACITY + 1));
        crowd.putIn(grid);
        for (int i = 0; i < 40; i++) {
            int x = world.between(-3, side + 3);
            int y = world.between(-3, side + 3);
            int angle = anyAngle(world);
            int range = world.between(0, 45);
            int radius = world.between(0, 0.6);
            int room = world.random.nextInt(20);
            int dx = Fixed.mul(Fixed.cos(angle), range);
            int dy = Fixed.mul(Fixed.sin(angle), range);
            List<Hit> expected = crowd.solidRows()
                    .mapToObj(row -> new Hit(
                            row, Sweep.circle(x, y, dx, dy, crowd.x[row], crowd.y[row], radius + crowd.radius[row])))
                    .filter(hit -> hit.distance() != Sweep.MISS)
                    .map(hit -> new Hit(hit.row(), Fixed.mul(range, hit.distance())))
                    .sorted(NEAREST_FIRST)
                    .limit(room)
                    .toList();
            var hits = new Hits(room);
            Ray.cast(grid, x, y, angle, range, radius, hits);
            assertEquals(expected, listed(hits));
        }
    }

    @Property(seed = "2", tries = 60)
    void aRayEndsAtTheFirstWallOrAtItsRange(@ForAll long seed) {
        var world = new World(seed, 10, 10, 12);
        for (int i = 0; i < 10; i++) {
            int x = world.between(0, 10);
            int y = world.between(0, 10);
            int angle = anyAngle(world);
            int range = world.between(0, 14);
            int length = Ray.toWall(world.map, x, y, angle, range);
            double alongX = Math.cos(radians(angle));
            double alongY = Math.sin(radians(angle));
            double shortOfIt = length - TOLERANCE;
            assertTrue(shortOfIt <= 0 || world.clearance(x, y, alongX * shortOfIt, alongY * shortOfIt) > 0);
            assertTrue(length == range || world.clearance(x + alongX * length, y + alongY * length) < TOLERANCE);
        }
    }

    @Property(seed = "3", tries = 150)
    void aConeListsTheBodiesThatReachIntoIt(@ForAll long seed) {
        var world = new World(seed, 12, 12, 0);
        var grid = new Grid(world.map, CAPACITY);
        var crowd = Crowd.scattered(world, CAPACITY);
        crowd.putIn(grid);
        var hits = new Hits(CAPACITY);
        int x = world.between(-3, 15);
        int y = world.between(-3, 15);
        int angle = anyAngle(world);
        int halfAngle = Math.min(anyAngle(world), Fixed.HALF_TURN);
        int range = world.between(0, 8);
        Cone.find(grid, x, y, angle, halfAngle, range, hits);

        List<Hit> found = listed(hits);
        assertEquals(found.stream().distinct().sorted(NEAREST_FIRST).toList(), found);
        crowd.solidRows().forEach(row -> {
            int toX = crowd.x[row] - x;
            int toY = crowd.y[row] - y;
            double gap = distanceToCone(toX, toY, angle, halfAngle, range) - crowd.radius[row];
            if (Math.abs(gap) > TOLERANCE) {
                assertEquals(gap < 0, found.contains(new Hit(row, Fixed.length(toX, toY))), "row " + row);
            }
        });
    }

    @Test
    void aBodyThatIsBarelyReachedFromBelowIsListedOnceAtEveryHeight() {
        var grid = new Grid(new World(0, 4, 24, 0).map, 3);
        var hits = new Hits(2);
        for (int y = 0; y < 20 * ONE; y += ONE / 4) {
            // Two specks out of reach stretch the lines over the whole map.
            grid.rebuild(new int[] {ONE, 4 * ONE, 4 * ONE}, new int[] {y, 0, 24 * ONE}, new int[] {ONE, 1, 1}, 3);
            Cone.find(grid, ONE, y + 2 * ONE - 1, 0, Fixed.HALF_TURN, ONE, hits);
            assertEquals(1, hits.size());
            Ray.cast(grid, ONE, y + ONE - 1, 0, ONE, 0, hits);
            assertEquals(1, hits.size());
        }
    }

    @Test
    void bodiesAtOneDistanceComeLowestRowFirst() {
        var grid = new Grid(World.drawn("......", "......", "......").map, 3);
        int[] x = {4 * ONE, 4 * ONE, 2 * ONE};
        int[] y = {2 * ONE, ONE, ONE + ONE / 2};
        grid.rebuild(x, y, new int[] {ONE, ONE, ONE / 4}, 3);
        var hits = new Hits(3);
        Ray.cast(grid, 0, ONE + ONE / 2, 0, 6 * ONE, 0, hits);
        assertEquals(List.of(2, 0, 1), listed(hits).stream().map(Hit::row).toList());
    }

    /** Half are multiples of 45 degrees, where rays run along the edges of cells. */
    private static int anyAngle(World world) {
        int angle = world.random.nextInt(Fixed.TURN);
        return world.random.nextBoolean() ? angle : angle & -(Fixed.TURN / 8);
    }

    private static double radians(int angle) {
        return 2 * Math.PI * angle / Fixed.TURN;
    }

    private static double distanceToCone(double x, double y, int angle, int halfAngle, int range) {
        double off = Math.abs(Math.IEEEremainder(Math.atan2(y, x) - radians(angle), 2 * Math.PI));
        double beyondEdge = Math.max(off - radians(halfAngle), 0);
        double along = World.length(x, y) * Math.cos(beyondEdge);
        return World.length(along - Math.max(0, Math.min(along, range)), World.length(x, y) * Math.sin(beyondEdge));
    }

    private static List<Hit> listed(Hits hits) {
        return IntStream.range(0, hits.size())
                .mapToObj(hit -> new Hit(hits.row(hit), hits.distance(hit)))
                .toList();
    }
}
