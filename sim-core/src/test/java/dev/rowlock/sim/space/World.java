package dev.rowlock.sim.space;

import static dev.rowlock.sim.math.Fixed.ONE;

import dev.rowlock.sim.state.State;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;

/** A map for a test, with slow and plain geometry in doubles to judge the tools by. Lengths are in Q16.16 steps. */
final class World {
    final State state = new State(0);
    final SplittableRandom random;
    final TileMap map;

    World(long seed, int width, int height, int wallPercent) {
        random = new SplittableRandom(seed);
        map = new TileMap(state, "map", width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                map.walls().set(x, y, random.nextInt(100) < wallPercent);
            }
        }
    }

    /** A map with a wall at each '#'. */
    static World drawn(String... lines) {
        var world = new World(0, lines[0].length(), lines.length, 0);
        for (int y = 0; y < lines.length; y++) {
            for (int x = 0; x < lines[y].length(); x++) {
                world.map.walls().set(x, y, lines[y].charAt(x) == '#');
            }
        }
        return world;
    }

    static int tiles(double length) {
        return (int) Math.round(length * ONE);
    }

    /** Half of all values are multiples of a quarter tile, so that exact touches and ties are common. */
    int between(double fromTiles, double toTiles) {
        int value = random.nextInt(tiles(fromTiles), tiles(toTiles));
        return random.nextBoolean() ? value : Math.max(value & -(ONE / 4), tiles(fromTiles));
    }

    /** The distance from a point to the nearest wall. */
    double clearance(double x, double y) {
        return clearance(x, y, 0, 0);
    }

    /** The least distance from a straight path to any wall. */
    double clearance(double x, double y, double dx, double dy) {
        double least = Double.MAX_VALUE;
        for (int tileY = -1; tileY <= map.height(); tileY++) {
            for (int tileX = -1; tileX <= map.width(); tileX++) {
                if (map.walls().get(tileX, tileY)) {
                    double fromX = x - (tileX + 0.5) * ONE;
                    double fromY = y - (tileY + 0.5) * ONE;
                    DoubleUnaryOperator distance = t -> toTile(fromX + t * dx, fromY + t * dy);
                    least = Math.min(least, dx == 0 && dy == 0 ? distance.applyAsDouble(0) : minimum(distance));
                }
            }
        }
        return least;
    }

    /** The least value of a convex function from 0 to 1. */
    static double minimum(DoubleUnaryOperator function) {
        double low = 0;
        double high = 1;
        while (high - low > 1e-12) {
            double third = (high - low) / 3;
            if (function.applyAsDouble(low + third) < function.applyAsDouble(high - third)) {
                high -= third;
            } else {
                low += third;
            }
        }
        return function.applyAsDouble(low);
    }

    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    private static double toTile(double fromCentreX, double fromCentreY) {
        return length(Math.max(Math.abs(fromCentreX) - ONE / 2.0, 0), Math.max(Math.abs(fromCentreY) - ONE / 2.0, 0));
    }
}
