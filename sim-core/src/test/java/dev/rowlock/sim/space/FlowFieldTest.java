package dev.rowlock.sim.space;

import static dev.rowlock.sim.math.Fixed.ONE;
import static dev.rowlock.sim.space.TileMap.centreOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.math.Fixed;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class FlowFieldTest {
    private static final int MAX_GOALS = 4;

    @Property(seed = "1", tries = 150)
    void everyTilePointsAlongAShortestPath(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 72) int width,
            @ForAll @IntRange(min = 1, max = 20) int height,
            @ForAll @IntRange(max = 45) int wallPercent) {
        var field = new Field(new World(seed, width, height, wallPercent));
        Map<Tile, Integer> distances = distances(field.world.map, field.moveGoals());
        field.flow.update();
        field.readInAnyOrder().forEach((tile, step) -> {
            int distance = distances.getOrDefault(tile, -1);
            int stepX = Integer.signum(step.x);
            int stepY = Integer.signum(step.y);
            assertEquals(distance >= 0, step.reaches);
            assertEquals(distance > 0 ? ONE : 0, Fixed.length(step.x, step.y), 2);
            if (distance > 0) {
                assertEquals(distance - Math.abs(stepX), distances.get(tile.plus(stepX, 0)));
                assertEquals(distance - Math.abs(stepY), distances.get(tile.plus(0, stepY)));
                assertEquals(distance - Math.abs(stepX) - Math.abs(stepY), distances.get(tile.plus(stepX, stepY)));
            }
        });
    }

    @Property(seed = "5", tries = 40)
    void directionsInBulkAreThoseAskedOneByOne(@ForAll long seed) {
        var field = new Field(new World(seed, 20, 12, 20));
        field.moveGoals();
        field.flow.update();
        var crowd = Crowd.scattered(field.world, 400);
        int[] directionX = new int[crowd.size];
        int[] directionY = new int[crowd.size];
        field.flow.directions(crowd.x, crowd.y, crowd.size, directionX, directionY);
        for (int row = 0; row < crowd.size; row++) {
            assertEquals(field.flow.directionX(crowd.x[row], crowd.y[row]), directionX[row]);
            assertEquals(field.flow.directionY(crowd.x[row], crowd.y[row]), directionY[row]);
        }
    }

    @Property(seed = "2", tries = 40)
    void aColdOrStaleFieldEqualsAWarmOneAfterARestore(@ForAll long seed) {
        var warm = new Field(new World(seed, 20, 12, 20));
        var stale = new Field(new World(seed + 1, 20, 12, 20));
        for (int round = 0; round < 8; round++) {
            warm.changeSomething();
            stale.changeSomething();
            var cold = new Field(new World(seed + 2, 20, 12, 0));
            for (Field restored : List.of(cold, stale)) {
                restored.world.state.restore(warm.world.state.snapshot());
                restored.flow.update();
                assertEquals(warm.readInAnyOrder(), restored.readInAnyOrder());
            }
        }
    }

    @Property(seed = "3", tries = 100)
    void aBodyThatFollowsTheFieldArrivesWithoutWedging(@ForAll long seed) {
        var field = new Field(new World(seed, 16, 16, 30));
        Map<Tile, Integer> distances = distances(field.world.map, field.moveGoals());
        field.flow.update();
        int radius = Math.min(field.world.between(0.1, 0.6), Fixed.HALF);
        int speed = field.world.between(0.04, 0.25);
        distances.forEach((start, distance) -> {
            int[] x = {centreOf(start.x)};
            int[] y = {centreOf(start.y)};
            for (int tick = 0; tick < 2 * Fixed.of(distance) / speed; tick++) {
                int dx = Fixed.mul(field.flow.directionX(x[0], y[0]), speed);
                int dy = Fixed.mul(field.flow.directionY(x[0], y[0]), speed);
                field.world.map.slide(x, y, 0, dx, dy, radius);
            }
            assertEquals(
                    0,
                    distances.get(new Tile(Fixed.floor(x[0]), Fixed.floor(y[0]))),
                    () -> "radius " + radius + " stuck at " + Fixed.toString(x[0]) + ", " + Fixed.toString(y[0]));
        });
    }

    @Test
    void openGroundIsCrossedDiagonally() {
        FlowField flow = new Field(World.drawn("...", "...", "...")).flow;
        flow.addGoal(centreOf(2), centreOf(0));
        flow.update();
        assertEquals(46_340, flow.directionX(centreOf(0), centreOf(2)));
        assertEquals(-46_340, flow.directionY(centreOf(0), centreOf(2)));
    }

    @Test
    void aGoalTooManyIsRefused() {
        var world = World.drawn(".#.");
        var flow = new FlowField(world.state, "goals", world.map, 1);
        assertTrue(flow.addGoal(centreOf(0), 0));
        assertFalse(flow.addGoal(centreOf(2), 0));
        flow.update();
        assertTrue(flow.reaches(centreOf(0), 0));
        assertFalse(flow.reaches(centreOf(2), 0));
    }

    private static Map<Tile, Integer> distances(TileMap map, List<Tile> goals) {
        var distances = new HashMap<Tile, Integer>();
        var queue = new ArrayDeque<Map.Entry<Tile, Integer>>();
        goals.forEach(goal -> queue.add(Map.entry(goal, 0)));
        while (!queue.isEmpty()) {
            var entry = queue.remove();
            Tile tile = entry.getKey();
            if (!map.walls().get(tile.x, tile.y) && distances.putIfAbsent(tile, entry.getValue()) == null) {
                for (Tile next : List.of(tile.plus(1, 0), tile.plus(-1, 0), tile.plus(0, 1), tile.plus(0, -1))) {
                    queue.add(Map.entry(next, entry.getValue() + 1));
                }
            }
        }
        return distances;
    }

    private record Tile(int x, int y) {
        Tile plus(int dx, int dy) {
            return new Tile(x + dx, y + dy);
        }
    }

    private record Step(boolean reaches, int x, int y) {}

    private static final class Field {
        final World world;
        final FlowField flow;

        Field(World world) {
            this.world = world;
            flow = new FlowField(world.state, "goals", world.map, MAX_GOALS);
        }

        List<Tile> moveGoals() {
            var goals = new ArrayList<Tile>();
            flow.clearGoals();
            for (int left = world.random.nextInt(MAX_GOALS + 1); left > 0; left--) {
                Tile goal = anyTile();
                goals.add(goal);
                flow.addGoal(centreOf(goal.x), centreOf(goal.y));
            }
            return goals;
        }

        /** Changes the goals or one wall, and leaves the search part of the way through. */
        void changeSomething() {
            Tile tile = anyTile();
            if (world.random.nextBoolean()) {
                moveGoals();
            } else {
                world.map.walls().set(tile.x, tile.y, !world.map.walls().get(tile.x, tile.y));
            }
            flow.update();
            read(anyTile());
        }

        Map<Tile, Step> readInAnyOrder() {
            var tiles = new ArrayList<Tile>();
            for (int y = -1; y <= world.map.height(); y++) {
                for (int x = -1; x <= world.map.width(); x++) {
                    tiles.add(new Tile(x, y));
                }
            }
            Collections.shuffle(tiles, new Random(world.random.nextLong()));
            var steps = new HashMap<Tile, Step>();
            tiles.forEach(tile -> steps.put(tile, read(tile)));
            return steps;
        }

        private Step read(Tile tile) {
            int x = centreOf(tile.x);
            int y = centreOf(tile.y);
            return new Step(flow.reaches(x, y), flow.directionX(x, y), flow.directionY(x, y));
        }

        private Tile anyTile() {
            return new Tile(
                    world.random.nextInt(-1, world.map.width() + 1), world.random.nextInt(-1, world.map.height() + 1));
        }
    }
}
