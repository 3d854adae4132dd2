package dev.rowlock.sim.space;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class KnownWaysTest {
    /** Gives 16 places and a ring of 1,024 steps. */
    private static final int TILES = 8;

    private static final int RING = 1024;
    private static final int LIMIT = 100;

    private final KnownWays known = new KnownWays(TILES);
    private final Way recalled = new Way(RING);

    @Test
    void aWayAsLongAsTheRingIsKeptUntilAStepIsWrittenOverIt() {
        known.remember(0, LIMIT, way(0, RING));
        known.remember(1, LIMIT, way(1, 0));
        assertTrue(known.recall(0, LIMIT, recalled));
        assertArrayEquals(way(0, RING).steps, recalled.steps);
        known.remember(1, LIMIT, way(1, 1));
        assertFalse(known.recall(0, LIMIT, recalled));
    }

    @Test
    void aWayLongerThanTheRingIsNotKeptAndDisplacesNone() {
        known.remember(0, LIMIT, way(0, 5));
        known.remember(1, LIMIT, way(1, RING + 1));
        assertFalse(known.recall(1, LIMIT, recalled));
        assertTrue(known.recall(0, LIMIT, recalled));
    }

    @Property(seed = "1", tries = 30)
    void whatIsRecalledIsWholeOnEveryLapOfTheRing(@ForAll long seed) {
        var random = new Random(seed);
        var ways = new KnownWays(TILES);
        for (int asked = 0; asked < 500; asked++) {
            int question = random.nextInt(12);
            Way answer = way(question, 37 * question);
            if (!ways.recall(question, LIMIT, recalled)) {
                ways.remember(question, LIMIT, answer);
                assertTrue(ways.recall(question, LIMIT, recalled));
            }
            assertArrayEquals(answer.steps, Arrays.copyOf(recalled.steps, recalled.size));
        }
    }

    private static Way way(long seed, int size) {
        var way = new Way(size);
        new Random(seed).nextBytes(way.steps);
        way.size = size;
        return way;
    }
}
