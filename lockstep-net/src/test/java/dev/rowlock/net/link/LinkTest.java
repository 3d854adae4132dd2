package dev.rowlock.net.link;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.QuickSlice;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.ByteWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.agrona.concurrent.UnsafeBuffer;

@AddLifecycleHook(QuickSlice.class)
class LinkTest {
    private static final int BACKLOG_BYTES = 1 << 20;

    @Property(tries = 30, seed = "91")
    void messagesOfAnySizeArriveOnceWholeAndInOrder(
            @ForAll long seed, @ForAll @IntRange(min = 0, max = 40) int lossPercent, @ForAll boolean readerDawdles) {
        var pair = new Pair(
                seed,
                LinkConditions.PERFECT
                        .withDelay(Duration.ofMillis(60))
                        .withJitter(Duration.ofMillis(40))
                        .withLoss(lossPercent / 100.0)
                        .withDuplication(0.1)
                        .withReordering(0.1));
        var random = new SplittableRandom(seed);
        var sent = new ArrayList<Integer>();
        pair.reads = !readerDawdles;

        for (int i = 0; i < 150; i++) {
            var bytes = new byte[random.nextInt(random.nextInt(8) == 0 ? Link.MAX_MESSAGE_BYTES + 1 : 300)];
            random.nextBytes(bytes);
            if (pair.sender.write(i, body(bytes))) {
                sent.add(i + Arrays.hashCode(bytes));
            }
            pair.network.runFor(Duration.ofMillis(random.nextInt(40)));
        }
        pair.reads = true;

        assertTrue(pair.network.runUntil(pair.sender::isDelivered, Duration.ofSeconds(30)));
        assertEquals(sent, pair.received);
    }

    @Example
    void aFullBacklogRefusesMessagesButStillTakesAnUrgentOne() {
        var pair = new Pair(92, LinkConditions.PERFECT);
        int taken = 0;
        while (pair.sender.write(1, body(new byte[50]))) {
            taken++;
        }

        pair.sender.writeUrgent(2, body(new byte[2000]));

        assertTrue(pair.network.runUntil(pair.sender::isDelivered, Duration.ofSeconds(10)));
        assertEquals(taken + 1, pair.received.size());
    }

    @Example
    void theRoundTripIsMeasuredOnAnIdleLinkAndAcrossTheStampsWrap() {
        var pair = new Pair(93, LinkConditions.PERFECT.withDelay(Duration.ofMillis(90)));

        pair.network.runFor(Duration.ofSeconds(140));

        // Each side adds up to a frame before it reads a packet.
        assertEquals(180 + 17, pair.sender.roundTrip().meanMs(), 12);
        assertTrue(pair.sender.silenceMs() <= 550);
    }

    @Example
    void aPacketWhoseLengthsDoNotAddUpIsIgnored() {
        Link link = new Pair(94, LinkConditions.PERFECT).sender;
        var packet = new UnsafeBuffer(new byte[Transport.MAX_PACKET_BYTES]);
        int emptyPacketBytes = 18;

        for (int length = 0; length <= packet.capacity(); length++) {
            if (length != emptyPacketBytes) {
                link.receive(packet, 0, length);
            }
        }
        assertFalse(link.isLive());

        link.receive(packet, 0, emptyPacketBytes);
        assertTrue(link.isLive());
    }

    @Example
    void positionsKeepTheirMeaningPastFourGibibytes() {
        long near = (1L << 32) - 10;
        assertEquals(near + 30, Pages.widen(20, near));
        assertEquals(near, Pages.widen(-10, near + 30));
    }

    private static ByteWriter body(byte[] bytes) {
        var body = new ByteWriter(bytes.length);
        body.buffer().putBytes(0, bytes);
        body.advance(bytes.length);
        return body;
    }

    private static final class Pair {
        final SimulatedNetwork network;
        final Link sender;
        final List<Integer> received = new ArrayList<>();
        boolean reads = true;
        private Link receiver;

        Pair(long seed, LinkConditions conditions) {
            network = new SimulatedNetwork(seed);
            SimulatedNode near = network.addNode("near");
            SimulatedNode far = network.addNode("far");
            near.setConditions(conditions);
            var nearClock = new AwakeClock();
            var farClock = new AwakeClock();
            sender = new Link(near.transport(), near.transport().connect("far"), nearClock, BACKLOG_BYTES);
            near.onFrame(nowNanos -> {
                nearClock.advanceTo(nowNanos);
                near.transport().poll(nowNanos, (id, packet, offset, length) -> sender.receive(packet, offset, length));
                sender.flush();
            });
            far.onFrame(nowNanos -> {
                farClock.advanceTo(nowNanos);
                far.transport().poll(nowNanos, (id, packet, offset, length) -> {
                    if (receiver == null) {
                        receiver = new Link(far.transport(), id, farClock, BACKLOG_BYTES);
                    }
                    receiver.receive(packet, offset, length);
                });
                if (receiver != null) {
                    read(receiver.inbox());
                    receiver.flush();
                }
            });
        }

        private void read(Inbox inbox) {
            while (reads && inbox.hasMessage()) {
                ByteReader body = inbox.body();
                var bytes = new byte[body.remaining()];
                body.buffer().getBytes(body.position(), bytes);
                received.add(inbox.type() + Arrays.hashCode(bytes));
                inbox.remove();
            }
        }
    }
}
