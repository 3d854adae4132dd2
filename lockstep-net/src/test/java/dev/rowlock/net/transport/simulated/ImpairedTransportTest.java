package dev.rowlock.net.transport.simulated;

import static dev.rowlock.net.transport.LinkConditions.PERFECT;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.Packets;
import dev.rowlock.net.transport.Transport;
import java.time.Duration;
import java.util.List;
import org.agrona.DirectBuffer;
import org.junit.jupiter.api.Test;

class ImpairedTransportTest {
    private final SimulatedNetwork network = new SimulatedNetwork(3);
    private final SimulatedNode near = network.addNode("near");
    private final SimulatedNode far = network.addNode("far");
    private final Packets atNear = new Packets();
    private final Packets atFar = new Packets();

    @Test
    void delayAppliesEachWay() {
        Transport impaired = impair(PERFECT.withDelay(ofMillis(50)));
        echoFromFar();
        network.runFor(ofSeconds(1));

        Packets.send(impaired, impaired.connect("far"), 7);

        assertTrue(network.runUntil(() -> !atNear.numbers.isEmpty(), ofSeconds(1)));
        assertEquals(1100, network.elapsedNanos() / 1e6, 3);
    }

    @Test
    void lossAppliesEachWay() {
        Transport impaired = impair(PERFECT.withLoss(0.5));
        echoFromFar();
        int connection = impaired.connect("far");

        for (int i = 0; i < 2000; i++) {
            Packets.send(impaired, connection, i);
        }
        network.runFor(ofSeconds(1));

        assertEquals(0.5, far.packetsSent() / 2000.0, 0.035);
        assertEquals(0.25, atNear.numbers.size() / 2000.0, 0.03);
    }

    @Test
    void disconnectSendsThatConnectionsDelayedPacketsAndCloseSendsTheRest() {
        Transport impaired = impair(PERFECT.withDelay(ofSeconds(10)));
        int first = impaired.connect("far");
        int second = impaired.connect("far");
        Packets.send(impaired, second, 3);
        Packets.send(impaired, first, 1);
        Packets.send(impaired, first, 2);

        impaired.disconnect(first);
        network.runFor(ofSeconds(1));
        assertEquals(List.of(1L, 2L), atFar.numbers);

        impaired.close();
        network.runFor(ofSeconds(1));
        assertEquals(List.of(1L, 2L, 3L), atFar.numbers);
    }

    @Test
    void nothingDelayedArrivesAfterTheReceiverDisconnects() {
        Transport impaired = impair(PERFECT.withDelay(ofMillis(50)));
        near.onFrame(now -> impaired.poll(now, (connection, packet, offset, length) -> {
            atNear.onPacket(connection, packet, offset, length);
            impaired.disconnect(connection);
        }));
        int connection = far.transport().connect("near");

        Packets.send(far.transport(), connection, 1);
        Packets.send(far.transport(), connection, 2);
        network.runFor(ofSeconds(1));

        assertEquals(List.of(1L), atNear.numbers);
    }

    @Test
    void aBadLinkOverABadNetworkAllocatesNothing() {
        var bad = new LinkConditions(ofMillis(50), ofMillis(15), 0.05, 3, 0.05, 0.05);
        Transport impaired = impair(bad);
        far.setConditions(bad);
        echoFromFar();
        int connection = impaired.connect("far");
        DirectBuffer packet = Packets.holding(1);
        near.onFrame(now -> {
            impaired.poll(now, (from, bytes, offset, length) -> {});
            impaired.send(connection, packet, 0, Long.BYTES);
        });
        Duration minute = ofSeconds(60);
        Runnable play = () -> network.runFor(minute);

        Packets.assertSomeRoundAllocatesNothing(play);
        assertTrue(far.packetsSent() > 100_000);
    }

    private Transport impair(LinkConditions conditions) {
        var impaired = new ImpairedTransport(near.transport(), conditions, 5);
        near.setFrameTime(ofMillis(1), Duration.ZERO);
        far.setFrameTime(ofMillis(1), Duration.ZERO);
        near.onFrame(now -> impaired.poll(now, atNear));
        far.onFrame(now -> far.transport().poll(now, atFar));
        return impaired;
    }

    private void echoFromFar() {
        Transport.Receiver echo = far.transport()::send;
        far.onFrame(now -> far.transport().poll(now, echo));
    }
}
