package dev.rowlock.dungeon.versus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.math.Fixed;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MapTest {
    private static final List<String> GROUND = VersusSpec.read(Sandbox.BUILT_IN).ground();

    @Test
    void theMapHasThreeStoreysWithRampsLavaAndPads() {
        Land land = new Duel().box.world.stage().land;
        assertEquals(0, footing(land, 15.5, 8.5, 0));
        assertEquals(Land.STOREY, footing(land, 15.5, 8.5, 9));
        assertEquals(2 * Land.STOREY, footing(land, 11.5, 9.5, 9));
        assertEquals(Land.STOREY, footing(land, 3.5, 3.5, 0), "A spawn is level with the tile to its left");
        assertEquals(Land.LAVA, land.materialUnder(Fixed.of(17), Fixed.of(12), 0));
        assertEquals(Land.PAD, land.materialUnder(Sandbox.fixed(13.5), Sandbox.fixed(12.5), 0));
    }

    @Test
    void rampsClimbInAllFourDirections() {
        Land land = new Duel().box.world.stage().land;
        for (int[] walk : new int[][] {{11, 23, 0, -12}, {41, 11, 12, 0}, {53, 41, 0, 12}, {23, 53, -12, 0}}) {
            int end = land.relief.walk(
                    walk[0] * Fixed.HALF,
                    walk[1] * Fixed.HALF,
                    0,
                    walk[2] * Fixed.HALF,
                    walk[3] * Fixed.HALF,
                    Fixed.HALF / 2,
                    Land.BOLD);
            assertEquals(Land.STOREY, end);
        }
    }

    @Test
    void aBadMapIsRefusedWithItsRowAndItsRule() {
        assertRefused(row -> row.replace("f", "?"), "ground[15]", "may only have the characters");
        assertRefused(row -> row.replace("f", ""), "ground[15]", "since the map is square");
        assertRefused(row -> row.replace("4#", "44"), "ground[1]", "the edge of the map must be #");
        assertRefused(row -> row.replace(".S", ".."), "ground", "a spawn (S) for each of 8 pilots");
    }

    @Test
    void aStandInThatWouldFightIsRefused() {
        Content content = Duel.with("/standIn", "'gunner'");
        assertTrue(assertThrows(ContentException.class, () -> Sandbox.arena(content, 1, 1))
                .getMessage()
                .contains("must name a dummy"));
    }

    @Test
    void gearAsASupplyIsRefused() {
        Content content = Duel.with("/supplies/ironBand", "{'mark': 'z', 'seconds': 10}");
        assertTrue(assertThrows(ContentException.class, () -> Sandbox.arena(content, 1, 1))
                .getMessage()
                .contains("ironBand is gear"));
    }

    private static void assertRefused(Function<String, String> edit, String place, String rule) {
        Content content =
                Duel.with("/ground", GROUND.stream().map(edit).collect(Collectors.joining("', '", "['", "']")));
        String message = assertThrows(ContentException.class, () -> Sandbox.arena(content, 1, 1))
                .getMessage();
        assertTrue(message.contains(place) && message.contains(rule), message);
    }

    private static int footing(Land land, double x, double y, int z) {
        return land.footing(Sandbox.fixed(x), Sandbox.fixed(y), Fixed.of(z));
    }
}
