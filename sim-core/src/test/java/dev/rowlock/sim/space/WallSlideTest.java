package dev.rowlock.sim.space;

import static dev.rowlock.sim.space.World.tiles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.math.Fixed;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WallSlideTest {
    private final int[] x = new int[1];
    private final int[] y = new int[1];

    @Property(seed = "1", tries = 300)
    void aBodyFitsExactlyWhereNoWallIsNearerThanItsRadius(@ForAll long seed) {
        var world = new World(seed, 8, 8, 15);
        for (int i = 0; i < 20; i++) {
            int atX = world.between(-1, 9);
            int atY = world.between(-1, 9);
            int radius = world.between(0.01, 1.5);
            assertEquals(world.clearance(atX, atY) >= radius, world.map.fits(atX, atY, radius));
        }
    }

    @Property(seed = "2", tries = 300)
    void aBodyNeverEndsInAWallAndIsLeftAloneWhereTheWayIsClear(@ForAll long seed) {
        var world = new World(seed, 9, 9, 20);
        world.map.walls().fill(3, 3, 3, 3, false);
        int radius = world.between(0.02, 1.4);
        place(4.5, 4.5);
        for (int moves = 0; moves < 30; moves++) {
            double reach = world.random.nextBoolean() ? 0.3 : 4;
            int dx = world.between(-reach, reach);
            int dy = world.between(-reach, reach);
            int fromX = x[0];
            int fromY = y[0];
            boolean changed = world.map.slide(x, y, 0, dx, dy, radius);
            assertTrue(world.clearance(x[0], y[0]) >= radius);
            assertEquals(x[0] != fromX + dx || y[0] != fromY + dy, changed);
            assertFalse(changed && world.map.sweep(fromX, fromY, dx, dy, radius + 500) == Sweep.MISS);
        }
    }

    @Property(seed = "3", tries = 300)
    void noSpeedCrossesAWallThatIsOnlyJoinedAtItsCorners(@ForAll long seed) {
        var world = World.drawn(".....#", "....#.", "...#..", "..#...", ".#....", "#.....");
        int radius = world.between(0.01, 1);
        place(1.5, 1.5);
        for (int moves = 0; moves < 30; moves++) {
            double reach = 1 << world.random.nextInt(6);
            world.map.slide(x, y, 0, world.between(-reach / 2, reach), world.between(-reach / 2, reach), radius);
            assertTrue(Fixed.floor(x[0]) + Fixed.floor(y[0]) < 5);
        }
    }

    @Property(seed = "4", tries = 300)
    void pressingOnAWallLosesNoSpeedAlongItsSeams(@ForAll long seed) {
        var world = World.drawn(".".repeat(20), ".".repeat(20), "#".repeat(20));
        int radius = world.between(0.05, 0.9);
        int dx = world.between(0, 0.5);
        int dy = world.between(0, 2);
        x[0] = tiles(1);
        y[0] = tiles(2) - radius;
        for (int moves = 1; moves <= 30; moves++) {
            world.map.slide(x, y, 0, dx, dy, radius);
            assertEquals(tiles(1) + moves * dx, x[0]);
            assertEquals(tiles(2) - radius, y[0]);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.19, 0.375, 0.5})
    void aBodyThatClipsADoorpostSlipsThroughTheDoor(double radius) {
        assertTrue(walkAtTheDoor(radius) > tiles(4));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.501, 0.6, 0.9})
    void aBodyWiderThanTheDoorStaysOutside(double radius) {
        assertTrue(walkAtTheDoor(radius) < tiles(2));
    }

    @Test
    void aBodyThatMeetsACornerHeadOnSlipsPastIt() {
        TileMap map = World.drawn(".....", ".....", "..#..", ".....", ".....").map;
        place(1.5, 1.5);
        for (int moves = 0; moves < 60; moves++) {
            map.slide(x, y, 0, tiles(0.0625), tiles(0.0625), tiles(0.375));
        }
        assertTrue(Math.min(x[0], y[0]) > tiles(3));
    }

    @Test
    void aBodyComesToRestInAnInsideCorner() {
        place(1, 1);
        World.drawn("...", "...", "...").map.slide(x, y, 0, tiles(9), tiles(5), tiles(0.375));
        assertEquals(tiles(2.625), x[0]);
        assertEquals(tiles(2.625), y[0]);
    }

    @Test
    void aNewWallPushesOutABodyThatItClipsAndHoldsOneThatItBuries() {
        TileMap map = World.drawn("..#").map;
        place(1.9, 0.5);
        assertTrue(map.slide(x, y, 0, 0, 0, tiles(0.25)));
        assertEquals(tiles(1.75), x[0]);
        place(2.5, 0.5);
        assertTrue(map.slide(x, y, 0, tiles(-2), 0, tiles(0.25)));
        assertEquals(tiles(2.5), x[0]);
    }

    @Test
    void aBodyTooSmallToStepFailsLoudly() {
        assertThrows(AssertionError.class, () -> World.drawn(".").map.slide(x, y, 0, 1, 1, 255));
    }

    private int walkAtTheDoor(double radius) {
        TileMap map = World.drawn("..#...", "..#...", "......", "..#...", "..#...").map;
        place(1, 2.05);
        for (int moves = 0; moves < 200; moves++) {
            map.slide(x, y, 0, tiles(0.0625), 0, tiles(radius));
        }
        return x[0];
    }

    private void place(double tilesX, double tilesY) {
        x[0] = tiles(tilesX);
        y[0] = tiles(tilesY);
    }
}
