package dev.rowlock.net.transport.simulated;

import static dev.rowlock.net.transport.LinkConditions.PERFECT;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.Packets;
import dev.rowlock.net.transport.TransportException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SimulatedNetworkTest {
    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final SimulatedNode host = network.addNode("host");
    private final SimulatedNode joiner = network.addNode("joiner");
    private final int toHost = joiner.transport().connect("host");
    private final Packets atHost = new Packets();
    private final Packets atJoiner = new Packets();

    @BeforeEach
    void pollEachFrame() {
        host.onFrame(now -> host.transport().poll(now, atHost));
        joiner.onFrame(now -> joiner.transport().poll(now, atJoiner));
    }

    @Test
    void theSeedDecidesTheWholeRun() {
        assertEquals(runBadLink(7), runBadLink(7));
        assertNotEquals(runBadLink(7), runBadLink(8));
    }

    @Test
    void aPacketCrossesBothLinks() {
        host.setFrameTime(ofMillis(1), Duration.ZERO);
        host.setConditions(PERFECT.withDelay(ofMillis(30)));
        joiner.setConditions(PERFECT.withDelay(ofMillis(50)));

        sendToHost(1);

        assertFalse(network.runUntil(() -> !atHost.numbers.isEmpty(), ofMillis(79)));
        assertTrue(network.runUntil(() -> !atHost.numbers.isEmpty(), ofMillis(2)));
    }

    @Test
    void eachConnectionHasAnIdOfItsOwnThatRepliesFollow() {
        int again = joiner.transport().connect("host");
        sendToHost(1);
        Packets.send(joiner.transport(), again, 2);
        network.runFor(ofSeconds(1));

        Packets.send(host.transport(), atHost.connections.get(1), 3);
        network.runFor(ofSeconds(1));

        assertNotEquals(atHost.connections.get(0), atHost.connections.get(1));
        assertEquals(List.of(again), atJoiner.connections);
    }

    @Test
    void aCutLosesPacketsBothWaysAndCountsThem() {
        sendToHost(1);
        network.runFor(ofSeconds(1));

        host.cutFor(ofSeconds(3));
        network.runFor(ofMillis(2999));
        sendToHost(2);
        Packets.send(host.transport(), atHost.connections.get(0), 3);
        network.runFor(ofMillis(1));
        sendToHost(4);
        network.runFor(ofSeconds(1));

        assertEquals(List.of(1L, 4L), atHost.numbers);
        assertEquals(List.of(), atJoiner.numbers);
        assertEquals(
                List.of(3L, 24L, 1L, 8L),
                List.of(joiner.packetsSent(), joiner.bytesSent(), joiner.packetsLost(), joiner.bytesLost()));
        assertEquals(1, host.packetsLost());
    }

    @Test
    void aFrozenNodeFindsItsPacketsWaiting() {
        host.freezeFor(ofSeconds(15));
        sendToHost(1);
        sendToHost(2);

        assertTrue(network.runUntil(() -> !atHost.numbers.isEmpty(), ofSeconds(20)));
        assertEquals(ofSeconds(15).toNanos(), network.elapsedNanos());
        assertEquals(List.of(1L, 2L), atHost.numbers);
    }

    @Test
    void aKilledNodeFallsSilentButItsLastPacketsArrive() {
        joiner.setConditions(PERFECT.withDelay(ofMillis(100)));
        joiner.onFrame(now -> {
            sendToHost(1);
            joiner.kill();
            sendToHost(2);
            atJoiner.numbers.add(now);
        });

        network.runFor(ofSeconds(1));

        assertEquals(List.of(1L), atHost.numbers);
        assertEquals(1, atJoiner.numbers.size());
    }

    @Test
    void nothingArrivesOnADisconnectedId() {
        sendToHost(1);
        sendToHost(2);
        host.onFrame(now -> host.transport().poll(now, (connection, packet, offset, length) -> {
            atHost.onPacket(connection, packet, offset, length);
            host.transport().disconnect(connection);
        }));

        network.runFor(ofSeconds(1));

        assertEquals(List.of(1L), atHost.numbers);
    }

    @Test
    void aClockDriftsFromWhenItIsToldTo() {
        long startNanos = joiner.nowNanos();
        network.runFor(ofSeconds(100));
        joiner.setClockDrift(0.02);
        network.runFor(ofSeconds(100));

        assertEquals(ofSeconds(202).toNanos(), joiner.nowNanos() - startNanos);
    }

    @Test
    void clocksStartOnBothSidesOfZero() {
        List<Long> origins = IntStream.range(0, 8)
                .mapToObj(i -> network.addNode("node" + i).nowNanos())
                .toList();

        assertTrue(origins.stream().anyMatch(origin -> origin < 0));
        assertTrue(origins.stream().anyMatch(origin -> origin > 0));
    }

    @Test
    void framesStrayAroundTheirMean() {
        var times = new ArrayList<Long>();
        host.setFrameTime(ofMillis(20), ofMillis(5));
        host.onFrame(times::add);

        network.runFor(ofSeconds(60));

        var gapsMs = IntStream.range(1, times.size())
                .mapToDouble(i -> (times.get(i) - times.get(i - 1)) / 1e6)
                .summaryStatistics();
        assertEquals(15, gapsMs.getMin(), 0.1);
        assertEquals(20, gapsMs.getAverage(), 0.2);
        assertEquals(25, gapsMs.getMax(), 0.1);
    }

    @Test
    void anAddressBelongsToOneLivingNode() {
        assertThrows(TransportException.class, () -> joiner.transport().connect("nobody"));
        assertThrows(IllegalArgumentException.class, () -> network.addNode("host"));

        host.kill();
        SimulatedNode successor = network.addNode("host");
        successor.onFrame(now -> successor.transport().poll(now, atHost));
        sendToHost(1);
        Packets.send(joiner.transport(), joiner.transport().connect("host"), 2);
        network.runFor(ofSeconds(1));

        assertEquals(List.of(2L), atHost.numbers);
    }

    private void sendToHost(long number) {
        Packets.send(joiner.transport(), toHost, number);
    }

    private static List<Long> runBadLink(long seed) {
        var network = new SimulatedNetwork(seed);
        SimulatedNode sender = network.addNode("sender");
        SimulatedNode receiver = network.addNode("receiver");
        sender.setConditions(new LinkConditions(ofMillis(50), ofMillis(15), 0.1, 2, 0.1, 0.1));
        int connection = sender.transport().connect("receiver");
        var arrived = new Packets();
        sender.onFrame(now -> Packets.send(sender.transport(), connection, now));
        receiver.onFrame(now -> receiver.transport().poll(now, arrived));
        network.runFor(ofSeconds(5));
        return arrived.numbers;
    }
}
