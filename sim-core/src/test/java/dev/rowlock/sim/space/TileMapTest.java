package dev.rowlock.sim.space;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.state.State;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TileMapTest {
    @Property(seed = "1", tries = 100)
    void aFlagHoldsWhatWasLastFilled(@ForAll long seed, @ForAll @IntRange(min = 1, max = 200) int width) {
        var world = new World(seed, width, 6, 0);
        TileFlag lava = world.map.flag("lava");
        boolean[][] expected = new boolean[6][width];
        for (int fills = 0; fills < 10; fills++) {
            int left = world.random.nextInt(-20, width);
            int top = world.random.nextInt(-2, 6);
            boolean value = world.random.nextBoolean();
            int wide = world.random.nextInt(150);
            lava.fill(left, top, wide, 3, value);
            for (int y = 0; y < 6; y++) {
                for (int x = 0; x < width; x++) {
                    if (x >= left && x < left + wide && y >= top && y < top + 3) {
                        expected[y][x] = value;
                    }
                    assertEquals(expected[y][x], lava.get(x, y));
                }
            }
        }
        assertTrue(world.map.walls().isClear(0, 0, width - 1, 5));
    }

    @Property(seed = "2", tries = 2000)
    void aBoxIsClearWhenEachOfItsTilesIs(@ForAll long seed) {
        var world = new World(seed, 200, 6, 1);
        int left = world.random.nextInt(-1, 200);
        int top = world.random.nextInt(-1, 6);
        int right = left + world.random.nextInt(1 << world.random.nextInt(8));
        int bottom = top + world.random.nextInt(4);
        boolean anyWall = false;
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                anyWall |= world.map.walls().get(x, y);
            }
        }
        assertEquals(!anyWall, world.map.walls().isClear(left, top, right, bottom));
    }

    @Test
    void outsideIsWallAndNothingElseWhateverIsWrittenThere() {
        TileMap map = World.drawn("..", "..").map;
        TileFlag lava = map.flag("lava");
        for (int[] tile : new int[][] {{-1, 0}, {0, -1}, {2, 0}, {0, 2}, {64, 0}}) {
            map.walls().set(tile[0], tile[1], false);
            lava.set(tile[0], tile[1], true);
            assertTrue(map.walls().get(tile[0], tile[1]));
            assertFalse(lava.get(tile[0], tile[1]));
        }
        assertTrue(lava.isClear(0, 0, 1, 1));
    }

    @Test
    void wallsAreChecksummedAndRestored() {
        var world = World.drawn("#.", "..");
        var saved = world.state.snapshot();
        world.map.walls().clear();
        assertFalse(world.map.walls().get(0, 0));
        assertNotEquals(saved.checksum(), world.state.checksum());
        world.state.restore(saved);
        assertTrue(world.map.walls().get(0, 0));
    }

    @Test
    void aMapOfAnImpossibleSizeIsRefused() {
        var refusal = assertThrows(IllegalArgumentException.class, () -> new TileMap(new State(0), "cave", 4097, 8));
        assertEquals("The map cave is 4097 by 8 tiles; use sides from 1 to 4096", refusal.getMessage());
        assertThrows(IllegalArgumentException.class, () -> new TileMap(new State(0), "cave", 8, 0));
    }
}
