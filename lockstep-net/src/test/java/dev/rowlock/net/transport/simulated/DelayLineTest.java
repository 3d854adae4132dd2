package dev.rowlock.net.transport.simulated;

import static dev.rowlock.net.transport.LinkConditions.PERFECT;
import static java.time.Duration.ofMillis;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.Packets;
import dev.rowlock.net.transport.Transport;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DelayLineTest {
    private static final int SENT = 50_000;
    private static final long MS = 1_000_000;

    private final DelayLine line = new DelayLine(1);
    private final LongSummaryStatistics delaysMs = new LongSummaryStatistics();

    @Test
    void aPlainDelayKeepsEveryPacketInOrder() {
        assertEquals(LongStream.range(0, SENT).boxed().toList(), carry(PERFECT.withDelay(ofMillis(40))));
        assertEquals(40, delaysMs.getMin());
        assertEquals(40, delaysMs.getMax());
    }

    @Test
    void jitterSpreadsEitherSideOfTheDelay() {
        carry(PERFECT.withDelay(ofMillis(50)).withJitter(ofMillis(15)));

        assertEquals(36, delaysMs.getMin());
        assertEquals(65, delaysMs.getMax());
        assertEquals(50.5, delaysMs.getAverage(), 0.2);
    }

    @Test
    void independentLossesRarelyFollowEachOther() {
        List<Long> arrived = carry(PERFECT.withLoss(0.2));

        assertEquals(0.8, arrived.size() / (double) SENT, 0.01);
        assertEquals(1 / 0.8, meanGap(arrived), 0.05);
    }

    @Test
    void burstsLoseTheSameShareInLongerRuns() {
        List<Long> arrived = carry(PERFECT.withLoss(0.2).withBurstLength(8));

        assertEquals(0.8, arrived.size() / (double) SENT, 0.02);
        assertEquals(8 / 0.8, meanGap(arrived), 1);
    }

    @Test
    void duplicationRepeatsItsShare() {
        assertEquals(1.1, carry(PERFECT.withDuplication(0.1)).size() / (double) SENT, 0.01);
    }

    @Test
    void reorderingLetsLaterPacketsOvertake() {
        List<Long> arrived = carry(PERFECT.withReordering(0.1));
        long overtaken = IntStream.range(1, SENT)
                .filter(i -> arrived.get(i) < arrived.get(i - 1))
                .count();

        assertEquals(0.1, overtaken / (double) SENT, 0.015);
        assertEquals(100, delaysMs.getMax());
    }

    @Test
    void aFullLineDropsNewPacketsUntilItDrains() {
        for (int i = 0; i < DelayLine.CAPACITY; i++) {
            assertTrue(offer(0));
        }
        assertFalse(offer(0));
        assertEquals(DelayLine.CAPACITY, line.release(0, new Packets()));
        assertTrue(offer(0));
    }

    @Test
    void valuesOutOfRangeAreRefused() {
        assertThrows(IllegalArgumentException.class, () -> PERFECT.withLoss(5));
        assertThrows(IllegalArgumentException.class, () -> PERFECT.withDuplication(Double.NaN));
        assertThrows(IllegalArgumentException.class, () -> PERFECT.withBurstLength(0.5));
        assertThrows(IllegalArgumentException.class, () -> PERFECT.withDelay(ofMillis(-1)));
        assertThrows(
                IllegalArgumentException.class,
                () -> line.offer(0, 0, Packets.holding(0), 0, Transport.MAX_WRAPPED_BYTES + 1));
    }

    /** Sends a packet each millisecond that holds its time, and returns them as they arrive. */
    private List<Long> carry(LinkConditions conditions) {
        line.setConditions(conditions);
        var arrived = new Packets();
        for (long timeMs = 0; timeMs < SENT + 200; timeMs++) {
            if (timeMs < SENT) {
                offer(timeMs);
            }
            for (int i = line.release(timeMs * MS, arrived); i > 0; i--) {
                delaysMs.accept(timeMs - arrived.numbers.get(arrived.numbers.size() - i));
            }
        }
        return arrived.numbers;
    }

    private boolean offer(long timeMs) {
        return line.offer(timeMs * MS, 0, Packets.holding(timeMs), 0, Long.BYTES);
    }

    private static double meanGap(List<Long> arrived) {
        return IntStream.range(1, arrived.size())
                .mapToLong(i -> arrived.get(i) - arrived.get(i - 1) - 1)
                .filter(gap -> gap > 0)
                .average()
                .orElseThrow();
    }
}
