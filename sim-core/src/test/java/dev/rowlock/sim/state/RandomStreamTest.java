package dev.rowlock.sim.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.math.Fixed;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RandomStreamTest {
    private final RandomStream random = RandomStream.outsideState(42, 54);

    @Example
    void matchesThePublishedPcg32Vector() {
        assertEquals(List.of(0xa15c02b7, 0x7b47f409, 0xba1d3330), draw(random));
    }

    @Example
    void aStreamDependsOnlyOnTheSeedAndItsName() {
        var busy = new State(7);
        List<Integer> spawns = draw(busy.random("spawns"));
        List<Integer> loot = draw(busy.random("loot"));

        assertEquals(loot, draw(new State(7).random("loot")));
        assertNotEquals(loot, spawns);
        assertNotEquals(loot, draw(new State(8).random("loot")));
    }

    @Property(tries = 300, seed = "111")
    void betweenStaysInAnyRange(@ForAll int a, @ForAll int b) {
        int value = random.between(Math.min(a, b), Math.max(a, b));
        assertTrue(value >= Math.min(a, b) && value <= Math.max(a, b));
    }

    // Scaling without drawing again would give three draws to two of these remainders, and two to the third.
    @Example
    void belowHasNoBiasForABoundNearTheGeneratorsRange() {
        var counts = new int[3];
        for (int i = 0; i < 60_000; i++) {
            counts[random.below(3 << 29) % 3]++;
        }
        IntStream.of(counts).forEach(count -> assertEquals(20_000, count, 500));
    }

    @Example
    void chanceIsExactAtItsEndsAndFairBetween() {
        int hits = 0;
        for (int i = 0; i < 200_000; i++) {
            assertFalse(random.chance(0));
            assertTrue(random.chance(Fixed.ONE));
            hits += random.chance(Fixed.ratio(1, 4)) ? 1 : 0;
        }
        assertEquals(50_000, hits, 800);
    }

    private static List<Integer> draw(RandomStream stream) {
        return Stream.generate(stream::nextInt).limit(3).toList();
    }
}
