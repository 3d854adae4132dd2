package dev.rowlock.sim.space;

import static dev.rowlock.sim.math.Fixed.ONE;
import static dev.rowlock.sim.space.Sweep.MAX_REACH;
import static dev.rowlock.sim.space.Sweep.MISS;
import static dev.rowlock.sim.space.World.tiles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SweepTest {
    /** What the oracle's own search may be off by, in steps. */
    private static final double NOISE = 0.002;

    @Property(seed = "1", tries = 600)
    void aSweepAgainstACircleIsRightAtEveryScale(@ForAll long seed, @ForAll @IntRange(min = 1, max = 28) int bits) {
        var random = new SplittableRandom(seed);
        for (int i = 0; i < 20; i++) {
            int moveLimit = 1 << (random.nextBoolean() ? bits : random.nextInt(bits));
            int dx = random.nextInt(-moveLimit, moveLimit + 1);
            int dy = random.nextInt(-moveLimit, moveLimit + 1);
            int radii = random.nextInt(1 << bits) + 1;
            int toX = dx + random.nextInt(-radii, radii + 1);
            int toY = dy / 2 + random.nextInt(-radii, radii + 1);
            assertContact(
                    Sweep.circle(-5, 9, dx, dy, toX - 5, toY + 9, radii),
                    radii,
                    World.length(dx, dy),
                    part -> World.minimum(t -> World.length(toX - t * part * dx, toY - t * part * dy)));
        }
    }

    @Property(seed = "2", tries = 400)
    void aSweepAgainstWallsStopsAtTheFirstOne(@ForAll long seed) {
        var world = new World(seed, 10, 10, 8);
        for (int i = 0; i < 5; i++) {
            int x = world.between(0, 10);
            int y = world.between(0, 10);
            double reach = world.random.nextBoolean() ? 1 : 12;
            int dx = world.between(-reach, reach);
            int dy = world.between(-reach, reach);
            int radius = world.between(0, 0.8);
            assertContact(
                    world.map.sweep(x, y, dx, dy, radius),
                    Math.max(radius, 1),
                    World.length(dx, dy),
                    part -> world.clearance(x, y, part * dx, part * dy));
        }
    }

    @Property(seed = "3", tries = 400)
    void sightIsMutualAndNeedsALineThatTouchesNoWall(@ForAll long seed) {
        var world = new World(seed, 8, 8, 12);
        int fromX = world.between(0, 8);
        int fromY = world.between(0, 8);
        int toX = world.between(0, 8);
        int toY = world.between(0, 8);
        boolean clear = world.clearance(fromX, fromY, toX - fromX, toY - fromY) > 1 - NOISE;
        assertEquals(clear, world.map.lineOfSight(fromX, fromY, toX, toY));
        assertEquals(clear, world.map.lineOfSight(toX, toY, fromX, fromY));
    }

    @Test
    void aDiagonalGapIsClosed() {
        assertFalse(World.drawn(".#", "#.").map.lineOfSight(tiles(0.5), tiles(0.5), tiles(1.5), tiles(1.5)));
        assertFalse(World.drawn("#.", ".#").map.lineOfSight(tiles(1.5), tiles(0.5), tiles(0.5), tiles(1.5)));
    }

    @Test
    void touchingIsNotAHit() {
        assertEquals(MISS, Sweep.circle(0, 0, tiles(4), 0, tiles(2), ONE, ONE));
        assertEquals(MISS, Sweep.circle(0, 0, ONE, 0, tiles(2), 0, ONE));
        assertEquals(MISS, World.drawn("....", "####").map.sweep(ONE, tiles(0.5), tiles(2), 0, tiles(0.5)));
        TileMap room = World.drawn("#...", "....", "....").map;
        assertEquals(MISS, room.sweep(tiles(0.5), tiles(2.5), tiles(3), tiles(-2), tiles(0.5)));
    }

    @Test
    void theLongestRayFindsAWallAtTheFarEndOfTheLargestMap() {
        TileMap map = new World(0, TileMap.MAX_SIDE, 3, 0).map;
        assertTrue(map.lineOfSight(1, 1, MAX_REACH - 1, tiles(3) - 1));
        map.walls().set(TileMap.MAX_SIDE - 1, 2, true);
        assertEquals(ONE - 17, map.sweep(1, 1, MAX_REACH, tiles(2.5), 0));
    }

    @Test
    void oppositeEndsOfTheNumberRangeAreFarApart() {
        assertEquals(MISS, Sweep.circle(Integer.MAX_VALUE, 0, ONE, 0, Integer.MIN_VALUE, 0, ONE));
    }

    @Test
    void aMoveBeyondReachFailsLoudly() {
        assertThrows(AssertionError.class, () -> Sweep.circle(0, 0, MAX_REACH + 1, 0, 0, 0, ONE));
        assertThrows(AssertionError.class, () -> World.drawn(".").map.sweep(1, 1, 0, Integer.MIN_VALUE, 0));
    }

    /** Judges a result by the least distance to the obstacle over the first part of the move. */
    private static void assertContact(int fraction, int radius, double length, DoubleUnaryOperator leastDistance) {
        double slack = NOISE + radius * 2e-9;
        if (fraction == MISS) {
            assertTrue(leastDistance.applyAsDouble(1) >= radius - slack, "missed a hit");
            return;
        }
        assertTrue(fraction >= 0 && fraction <= ONE);
        assertTrue(leastDistance.applyAsDouble(1) < radius, "hit nothing");
        double atStop = leastDistance.applyAsDouble((double) fraction / ONE);
        assertTrue(fraction == 0 || atStop >= radius - slack, "stopped late");
        assertTrue(atStop <= radius + 8 + length / ONE, "stopped early");
    }

    @Test
    void aMoveIsClearExactlyWhenItsSweepMisses() {
        int clear = 0;
        for (int seed = 0; seed < 40; seed++) {
            var world = new World(seed, 80, 80, seed % 8);
            for (int move = 0; move < 2500; move++) {
                int x = world.between(-1, 81);
                int y = world.between(-1, 81);
                int dx = move % 7 == 0 ? world.random.nextInt(-2, 3) : world.between(-30, 30) >> move % 4;
                int dy = move % 5 == 0 ? world.random.nextInt(-2, 3) : world.between(-30, 30) >> move % 3;
                int radius = move % 2 == 0 ? 0 : world.between(0, 2);
                boolean misses = world.map.sweep(x, y, dx, dy, radius) == Sweep.MISS;
                assertEquals(misses, world.map.isClear(x, y, dx, dy, radius), "seed " + seed + ", move " + move);
                clear += misses ? 1 : 0;
            }
        }
        assertTrue(clear > 30_000 && clear < 70_000, clear + " of 100,000 were clear");
    }
}
