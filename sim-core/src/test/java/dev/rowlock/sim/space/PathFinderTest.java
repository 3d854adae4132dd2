package dev.rowlock.sim.space;

import static dev.rowlock.sim.math.Fixed.HALF;
import static dev.rowlock.sim.math.Fixed.ONE;
import static dev.rowlock.sim.space.World.tiles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import org.junit.jupiter.api.Test;

class PathFinderTest {
    private static final int SIDE = 24;
    private static final int UNREACHABLE = -1;

    private final World doors = World.drawn(
            "....#....", "....#....", ".........", "....#....", "....#....", ".........", ".........", "....#....");

    @Test
    void unsmoothedLengthsEqualAPlainDijkstrasOverAThousandSeeds() {
        int reached = 0;
        for (int seed = 0; seed < 1000; seed++) {
            int side = 1 + seed % 3;
            var world = new World(seed, SIDE, SIDE, 34 / (side * side));
            var paths = new PathFinder(world.map);
            for (int question = 0; question < 3; question++) {
                Square from = openSquare(world, side);
                Square to = openSquare(world, side);
                int cost = dijkstra(world.map, from, to);
                boolean found = paths.find(from.midX(), from.midY(), to.midX(), to.midY(), side * HALF);
                assertEquals(cost != UNREACHABLE, found, "seed " + seed);
                if (found) {
                    assertEquals((long) cost * ONE / 70, paths.length(), "seed " + seed);
                    reached++;
                }
            }
        }
        assertTrue(reached > 1500 && reached < 2900, reached + " of 3,000 were reached");
    }

    @Test
    void aTautWayTouchesNoWallEndsAtTheGoalAndIsNoLongerThanTheTileWay() {
        int shortened = 0;
        for (int seed = 0; seed < 300; seed++) {
            int side = 1 + seed % 2;
            var world = new World(seed, SIDE, SIDE, 20 / (side * side));
            var paths = new PathFinder(world.map);
            int radius = side * HALF - world.between(0, 0.4);
            Square from = openSquare(world, side);
            Square to = openSquare(world, side);
            if (!paths.find(from.midX(), from.midY(), to.midX(), to.midY(), radius)) {
                continue;
            }
            double length = 0;
            int x = from.midX();
            int y = from.midY();
            while (paths.nextCorner()) {
                assertEquals(Sweep.MISS, world.map.sweep(x, y, paths.cornerX() - x, paths.cornerY() - y, radius));
                length += World.length(paths.cornerX() - x, paths.cornerY() - y);
                x = paths.cornerX();
                y = paths.cornerY();
            }
            assertEquals(List.of(to.midX(), to.midY()), List.of(x, y));
            assertTrue(length <= paths.length() + 1);
            shortened += length < paths.length() - ONE / 4 ? 1 : 0;
        }
        assertTrue(shortened > 150);
    }

    @Test
    void aBodyTakesTheNearestDoorThatIsWideEnough() {
        var paths = new PathFinder(doors.map);
        assertTrue(paths.find(tiles(1.5), tiles(2.5), tiles(7.5), tiles(2.5), tiles(0.4)));
        assertEquals(List.of(List.of(7.5, 2.5)), corners(paths));
        assertTrue(paths.find(tiles(1.5), tiles(2.5), tiles(7.5), tiles(2.5), tiles(0.9)));
        assertTrue(corners(paths).stream().anyMatch(corner -> corner.get(1) == 6));
    }

    @Test
    void aGoalOutOfReachGivesTheWayToTheNearestPlace() {
        var paths = new PathFinder(doors.map);
        assertFalse(paths.find(tiles(1.5), tiles(6.5), tiles(7.5), tiles(1.5), tiles(1.4)));
        assertEquals(List.of(List.of(2.5, 1.5)), corners(paths));
    }

    @Test
    void aLimitedSearchStopsShortOnTheWayToTheGoal() {
        var paths = new PathFinder(doors.map);
        assertFalse(paths.find(tiles(0.5), tiles(2.5), tiles(8.5), tiles(2.5), tiles(0.4), 4));
        assertEquals(List.of(List.of(3.5, 2.5)), corners(paths));
    }

    @Test
    void aFinderThatHasAnsweredBeforeAnswersAsAFreshOneDoes() {
        var world = new World(1, 8, 8, 10);
        var used = new PathFinder(world.map);
        for (int question = 0; question < 5000; question++) {
            if (question % 500 == 0) {
                world.map.walls().set(3, 1 + question / 1000, question % 1000 == 0);
            }
            int fromX = world.between(0, 2);
            int fromY = world.between(0, 4);
            int toX = world.between(6, 8);
            int toY = world.between(3, 6);
            int radius = world.between(0.25, 0.75);
            int limit = world.random.nextBoolean() ? 4 : 100;
            var fresh = new PathFinder(world.map);
            assertEquals(
                    fresh.find(fromX, fromY, toX, toY, radius, limit),
                    used.find(fromX, fromY, toX, toY, radius, limit));
            assertEquals(fresh.length(), used.length(), "question " + question);
            assertEquals(corners(fresh), corners(used), "question " + question);
        }
    }

    @Test
    void aLongWayIsTheSameWhenAskedForAgain() {
        var paths = new PathFinder(new World(0, 200, 1, 0).map);
        for (int steps : new int[] {64, 65, 199, 64, 65, 199}) {
            assertTrue(paths.find(HALF, HALF, steps * ONE + HALF, HALF, HALF));
            assertEquals(steps * ONE, paths.length());
        }
    }

    @Test
    void aBodyInAWallHasNoWay() {
        var paths = new PathFinder(doors.map);
        assertFalse(paths.find(tiles(4.5), tiles(0.5), tiles(8.5), tiles(2.5), tiles(0.4)));
        assertFalse(paths.nextCorner());
    }

    @Test
    void wallsThatChangeAreSeenAtOnceAndNothingIsAllocated() {
        var paths = new PathFinder(doors.map);
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long fewestBytes = Long.MAX_VALUE;
        for (int run = 0; run < 20; run++) {
            boolean shut = run % 2 == 0;
            long before = threads.getCurrentThreadAllocatedBytes();
            doors.map.walls().fill(4, 0, 1, 8, shut);
            boolean found = paths.find(ONE, ONE, 8 * ONE, 7 * ONE, HALF) && paths.nextCorner();
            fewestBytes = Math.min(fewestBytes, threads.getCurrentThreadAllocatedBytes() - before);
            assertEquals(!shut, found);
        }
        assertEquals(0, fewestBytes);
    }

    private static List<List<Double>> corners(PathFinder paths) {
        var corners = new ArrayList<List<Double>>();
        while (paths.nextCorner()) {
            corners.add(List.of(paths.cornerX() / (double) ONE, paths.cornerY() / (double) ONE));
        }
        return corners;
    }

    private static Square openSquare(World world, int side) {
        while (true) {
            var square = new Square(world.random.nextInt(SIDE), world.random.nextInt(SIDE), side);
            if (square.isOpen(world.map)) {
                return square;
            }
        }
    }

    private static int dijkstra(TileMap map, Square from, Square to) {
        record Visit(Square square, int cost) {}
        var queue = new PriorityQueue<>(Comparator.comparingInt(Visit::cost));
        var done = new HashSet<Square>();
        queue.add(new Visit(from, 0));
        while (!queue.isEmpty()) {
            Visit visit = queue.remove();
            Square at = visit.square();
            if (at.equals(to)) {
                return visit.cost();
            }
            for (int way = done.add(at) ? 0 : 9; way < 9; way++) {
                int dx = way % 3 - 1;
                int dy = way / 3 - 1;
                if (at.moved(dx, dy).isOpen(map)
                        && at.moved(dx, 0).isOpen(map)
                        && at.moved(0, dy).isOpen(map)) {
                    queue.add(new Visit(at.moved(dx, dy), visit.cost() + (dx != 0 && dy != 0 ? 99 : 70)));
                }
            }
        }
        return UNREACHABLE;
    }

    private record Square(int x, int y, int side) {
        Square moved(int dx, int dy) {
            return new Square(x + dx, y + dy, side);
        }

        boolean isOpen(TileMap map) {
            for (int tile = 0; tile < side * side; tile++) {
                if (map.walls().get(x + tile % side, y + tile / side)) {
                    return false;
                }
            }
            return true;
        }

        int midX() {
            return x * ONE + side * HALF;
        }

        int midY() {
            return y * ONE + side * HALF;
        }
    }
}
