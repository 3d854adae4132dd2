package dev.rowlock.bench;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.bench.artemis.ArtemisHorde;
import dev.rowlock.bench.artemis.KryoSnapshot;
import dev.rowlock.bench.measure.Stopwatch;
import dev.rowlock.bench.rowlock.RowlockHorde;
import dev.rowlock.bench.workload.Horde;
import dev.rowlock.bench.workload.Horde.Tally;
import dev.rowlock.bench.workload.Rewindable;
import dev.rowlock.bench.workload.Size;
import dev.rowlock.bench.workload.Workload;
import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.helper.HelperThread;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HordeTest {
    private static final Tally SMALL = settledTwice(Contender.ROWLOCK, Size.S);

    @ParameterizedTest
    @EnumSource(value = Contender.class, mode = EnumSource.Mode.EXCLUDE, names = "ROWLOCK")
    void everyPeerHitsAndKillsWithinATenthOfRowlock(Contender peer) {
        assertAgree(SMALL, settledTwice(peer, Size.S));
    }

    @Test
    void thePeerToBeatAgreesInADenseCrowdToo() {
        try (var helper = new HelperThread()) {
            Tally rowlock = Contender.ROWLOCK.settled(Size.M, helper).tally();
            assertAgree(rowlock, Contender.ARTEMIS.settled(Size.M, helper).tally());
            assertAgree(
                    rowlock,
                    Contender.ARTEMIS_TWO_THREADS.settled(Size.M, helper).tally());
        }
    }

    @Test
    void aHelperChangesNoChecksumEvenAcrossRestores() {
        try (var helper = new HelperThread()) {
            var helped = new RowlockHorde(Size.M, helper);
            RowlockHorde alone = helped.copyOnOneThread();
            for (int frame = 0; frame < 300; frame++) {
                assertEquals(alone.frame(), helped.frame());
                helped.tick();
                helped.restore();
            }
        }
    }

    @Test
    void bothSidesRepeatThemselvesAfterARestore() {
        for (Rewindable horde : List.of(new RowlockHorde(Size.S, Helper.NONE), artemis())) {
            IntStream.range(0, 44).forEach(tick -> horde.tick());
            long first = horde.frame();
            IntStream.range(0, 30).forEach(tick -> horde.tick());
            Tally ahead = horde.tally();
            horde.restore();
            assertNotEquals(ahead, horde.tally());
            IntStream.range(0, 30).forEach(tick -> horde.tick());
            assertEquals(ahead, horde.tally());
            assertNotEquals(first, horde.frame());
        }
    }

    @Test
    void kryoBringsBackEveryComponent() {
        ArtemisHorde horde = artemis();
        var kryo = new KryoSnapshot(horde);
        horde.tick();
        kryo.save();
        byte[] before = kryo.bytes();
        IntStream.range(0, 30).forEach(tick -> horde.tick());
        assertFalse(Arrays.equals(before, savedByKryo(horde)));
        kryo.restore();
        assertArrayEquals(before, savedByKryo(horde));
    }

    @Test
    void rowlockAllocatesNothingInAFrame() {
        var horde = new RowlockHorde(Size.S, Helper.NONE);
        horde.settle();
        // Compiling a class makes the JVM intern its strings once. An allocation of our own would show in every block.
        double fewest = IntStream.range(0, 10)
                .mapToDouble(block -> Stopwatch.allocatedBytes(horde::frame, 64))
                .min()
                .orElseThrow();
        assertEquals(0, fewest);
    }

    @Test
    void aTenthOfTheMapIsWall() {
        boolean[] walls = Workload.walls();
        assertEquals(
                0.1,
                IntStream.range(0, walls.length).filter(tile -> walls[tile]).count() / (double) walls.length,
                0.001);
    }

    @Test
    void theJsonHasAnObjectForEachSize() {
        var report = new Report(Map.of(Size.M, Map.of("rowlockMicros", 1234.5)));
        assertEquals("{\"M\": {\"rowlockMicros\": 1234.500}}\n", report.toJson());
    }

    private static ArtemisHorde artemis() {
        return new ArtemisHorde(Size.S);
    }

    private static byte[] savedByKryo(ArtemisHorde horde) {
        var kryo = new KryoSnapshot(horde);
        kryo.save();
        return kryo.bytes();
    }

    private static Tally settledTwice(Contender contender, Size size) {
        Horde horde = contender.settled(size, Helper.NONE);
        horde.settle();
        return horde.tally();
    }

    private static void assertAgree(Tally rowlock, Tally peer) {
        assertTrue(rowlock.playerHits() > 100 && rowlock.deaths() > 100, rowlock::toString);
        assertWithinATenth(rowlock.enemyHits() + rowlock.playerHits(), peer.enemyHits() + peer.playerHits());
        assertWithinATenth(rowlock.deaths(), peer.deaths());
    }

    private static void assertWithinATenth(long expected, long actual) {
        assertEquals(1, (double) actual / expected, 0.1);
    }
}
