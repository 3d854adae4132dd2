package dev.rowlock.net.transport.aeron;

import static dev.rowlock.net.transport.Transport.MAX_PACKET_BYTES;
import static dev.rowlock.net.transport.aeron.Peer.FREE_PORT;
import static dev.rowlock.net.transport.aeron.Peer.await;
import static dev.rowlock.net.transport.aeron.Peer.text;
import static dev.rowlock.net.transport.aeron.Peer.within;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rowlock.net.transport.Packets;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.TransportException;
import io.aeron.protocol.DataHeaderFlyweight;
import io.aeron.protocol.HeaderFlyweight;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import org.agrona.CloseHelper;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AeronTransportTest {
    private static final long PID = ProcessHandle.current().pid();

    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    @AfterEach
    void closingLeavesNothingBehind() {
        CloseHelper.closeAll(opened);
        assertEquals(List.of(), Peer.directoriesOf(PID));
    }

    @Test
    void eachJoinerGetsOnlyItsOwnRepliesEvenTheFirst() {
        Peer host = host(Limits.DEFAULT);
        List<Peer> joiners = List.of(joiner(), joiner(), joiner());
        List<Integer> toHost =
                joiners.stream().map(joiner -> dial(joiner, host)).toList();

        for (int i = 0; i < joiners.size(); i++) {
            host.send(joiners.get(i).greet(toHost.get(i), i, host), 100 + i);
        }

        for (int i = 0; i < joiners.size(); i++) {
            long reply = 100L + i;
            Peer joiner = joiners.get(i);
            await(() -> joiner.has(reply));
            assertEquals(List.of(reply), joiner.received.numbers);
            assertEquals(List.of(toHost.get(i)), joiner.received.connections);
        }
    }

    @Test
    void burstsOfEveryLengthArriveWholeAndInOrderAcrossTerms() {
        Peer host = host(Limits.DEFAULT);
        Peer joiner = joiner();
        int toJoiner = joiner.greet(dial(joiner, host), 1, host);
        var random = new Random(1);
        var sent = new ArrayList<byte[]>();
        var arrived = new ArrayList<byte[]>();
        Transport.Receiver keep = (connection, packet, offset, length) -> {
            arrived.add(new byte[length]);
            packet.getBytes(offset, arrived.get(arrived.size() - 1));
        };

        while (sent.size() < 3 * MAX_PACKET_BYTES) {
            for (int i = 0; i < 32; i++) {
                var bytes = new byte[Math.min(sent.size(), MAX_PACKET_BYTES)];
                random.nextBytes(bytes);
                sent.add(bytes);
                host.transport.send(toJoiner, new UnsafeBuffer(bytes), 0, bytes.length);
            }
            await(() -> {
                joiner.transport.poll(0, keep);
                return arrived.size() == sent.size();
            });
        }

        assertArrayEquals(sent.toArray(), arrived.toArray());
    }

    @Test
    void aJoinerThatStartsFirstConnectsOnceItsHostIsUp() {
        Peer earlier = host(Limits.DEFAULT);
        InetSocketAddress address = earlier.transport.address();
        earlier.close();
        Peer joiner = joiner();
        int toHost = joiner.transport.connect("localhost:" + address.getPort());
        assertFalse(within(ofMillis(300), () -> joiner.tell(toHost, 1, joiner)));

        Peer host = closeLater(new Peer(AeronTransport.listen(address)));
        host.send(joiner.greet(toHost, 2, host), 3);

        await(() -> joiner.has(3));
    }

    @Test
    void anIpv6LiteralConnects() throws IOException {
        var loopback = new InetSocketAddress(InetAddress.getAllByName("::1")[0], 0);
        assumeTrue(NetworkInterface.getByInetAddress(loopback.getAddress()) != null);
        Peer host = closeLater(new Peer(AeronTransport.listen(loopback)));
        Peer joiner = closeLater(new Peer(AeronTransport.listen(loopback)));

        int toHost =
                joiner.transport.connect("[::1]:" + host.transport.address().getPort());
        host.send(joiner.greet(toHost, 1, host), 2);

        await(() -> joiner.has(2));
    }

    @Test
    void lostPacketsAreSkippedAndAnOutageLongerThanTheWindowHeals() throws IOException {
        Peer host = host(Limits.DEFAULT);
        Peer joiner = joiner();
        LossyNat nat = closeLater(new LossyNat(host.transport.address()));
        nat.loss = 0.2;
        int toJoiner = joiner.greet(joiner.transport.connect(nat.address()), -1, host);

        LongStream.range(0, 500).forEach(number -> host.send(toJoiner, number));
        host.greet(toJoiner, -2, joiner);
        long arrived = joiner.received.numbers.stream().filter(n -> n >= 0).count();
        assertEquals(0.8, arrived / 500.0, 0.1);

        nat.loss = 1;
        var full = new UnsafeBuffer(new byte[MAX_PACKET_BYTES]);
        assertFalse(within(ofMillis(300), () -> {
            for (int i = 0; i < 8; i++) {
                host.transport.send(toJoiner, full, 0, MAX_PACKET_BYTES);
            }
            return host.tell(toJoiner, -3, joiner);
        }));
        nat.loss = 0;
        await(() -> host.tell(toJoiner, -4, joiner));
    }

    @Test
    void aJoinersFrameFromAnotherAddressIsIgnored() throws IOException {
        Peer host = host(Limits.DEFAULT);
        Peer joiner = joiner();
        LossyNat nat = closeLater(new LossyNat(host.transport.address()));
        int toHost = joiner.transport.connect(nat.address());
        joiner.greet(toHost, 1, host);
        nat.loss = 1;
        var frame = new DataHeaderFlyweight(ByteBuffer.allocate(64));
        await(() -> {
            joiner.send(toHost, 2);
            frame.wrap(nat.lastFromJoiner);
            return frame.headerType() == HeaderFlyweight.HDR_TYPE_DATA
                    && frame.frameLength() == DataHeaderFlyweight.HEADER_LENGTH + Long.BYTES
                    && frame.getLong(DataHeaderFlyweight.DATA_OFFSET) == 2;
        });
        frame.putLong(DataHeaderFlyweight.DATA_OFFSET, 3);

        try (var elsewhere = new DatagramSocket(FREE_PORT)) {
            elsewhere.send(new DatagramPacket(frame.byteArray(), frame.capacity(), host.transport.address()));
        }
        nat.loss = 0;
        joiner.greet(toHost, 4, host);

        assertFalse(host.has(3));
    }

    @Test
    void theLastPacketBeforeADisconnectOrACloseArrives() {
        Peer host = host(Limits.DEFAULT);
        Peer joiner = joiner();
        int first = dial(joiner, host);
        int second = dial(joiner, host);
        int toFirst = joiner.greet(first, 1, host);
        joiner.greet(second, 2, host);

        host.send(toFirst, 3);
        host.transport.disconnect(toFirst);
        await(() -> joiner.has(3));

        joiner.send(second, 4);
        joiner.close();
        await(() -> host.has(4));
    }

    @Test
    void aDisconnectSilencesAndFreesTheConnectionAndMakesRoom() {
        Peer host = host(new Limits(1, 1, 16, ofSeconds(10)));
        Path driver = Peer.directoriesOf(PID).get(0).resolve("driver");
        Peer joiner = joiner();
        int first = dial(joiner, host);
        int toFirst = joiner.greet(first, 1, host);
        int second = dial(joiner, host);
        assertFalse(within(ofMillis(500), () -> joiner.tell(second, 2, host)));
        List<Path> streams = streamsOf(driver);
        assertEquals(2, streams.size());

        joiner.send(first, 3);
        host.transport.disconnect(toFirst);
        int toSecond = joiner.greet(second, 2, host);

        assertNotEquals(toFirst, toSecond);
        assertFalse(joiner.tell(first, 3, host));
        await(() -> streamsOf(driver).stream().noneMatch(streams::contains));
    }

    @Test
    void oneAddressCannotTakeEveryPlace() {
        Peer host = host(new Limits(8, 1, 16, ofSeconds(10)));
        Peer joiner = joiner();
        joiner.greet(dial(joiner, host), 1, host);

        int second = dial(joiner, host);

        assertFalse(within(ofMillis(500), () -> joiner.tell(second, 2, host)));
    }

    @Test
    void aCallerThatNeverShowsThatItHearsGetsThreeDatagrams() throws IOException {
        Peer host = host(Limits.DEFAULT);
        try (var deaf = new DatagramSocket(FREE_PORT)) {
            int call = host.transport.connect(text((InetSocketAddress) deaf.getLocalSocketAddress()));
            var opening = new DatagramPacket(new byte[64], 64);
            deaf.receive(opening);
            host.transport.disconnect(call);
            opening.setSocketAddress(host(Limits.DEFAULT).transport.address());
            try (var caller = new DatagramSocket(FREE_PORT)) {
                caller.send(opening);
                for (int i = 0; i < 3; i++) {
                    caller.receive(opening);
                }

                caller.setSoTimeout(500);
                assertThrows(SocketTimeoutException.class, () -> caller.receive(opening));
            }
        }
    }

    @Test
    void aConnectionThatNeverSpeaksLosesItsPlace() {
        Peer host = host(new Limits(1, 1, 16, ofSeconds(2)));
        Path driver = Peer.directoriesOf(PID).get(0).resolve("driver");
        Peer joiner = joiner();
        dial(joiner, host);
        await(() -> streamsOf(driver).size() == 2);

        int second = dial(joiner, host);

        await(() -> joiner.tell(second, 1, host));
    }

    @Test
    void sendAndPollAllocateNothing() {
        Peer host = host(Limits.DEFAULT);
        Peer joiner = joiner();
        int toHost = dial(joiner, host);
        joiner.greet(toHost, 1, host);
        DirectBuffer packet = Packets.holding(2);
        Transport.Receiver echo = host.transport::send;
        Runnable roundTrips = () -> {
            for (int i = 0; i < 1000; i++) {
                joiner.transport.send(toHost, packet, 0, Long.BYTES);
                while (joiner.transport.poll(0, (connection, bytes, offset, length) -> {}) == 0) {
                    host.transport.poll(0, echo);
                    LockSupport.parkNanos(10_000);
                }
            }
        };

        Packets.assertSomeRoundAllocatesNothing(roundTrips);
    }

    @Test
    void aPortInUseIsNamed() {
        InetSocketAddress taken = host(Limits.DEFAULT).transport.address();

        var refusal = assertThrows(TransportException.class, () -> AeronTransport.listen(taken));

        assertTrue(refusal.getMessage().contains("UDP port " + taken.getPort()), refusal.getMessage());
        assertTrue(refusal.getMessage().contains("choose another port"), refusal.getMessage());
    }

    @Test
    void listeningBeyondLoopbackIsRefused() {
        var refusal = assertThrows(TransportException.class, () -> AeronTransport.listen(new InetSocketAddress(0)));

        assertTrue(refusal.getMessage().contains("use a loopback address"), refusal.getMessage());
    }

    private Peer host(Limits limits) {
        return closeLater(new Peer(AeronTransport.listen(FREE_PORT, limits)));
    }

    private Peer joiner() {
        return closeLater(new Peer(AeronTransport.onLoopback()));
    }

    private <T extends AutoCloseable> T closeLater(T resource) {
        opened.push(resource);
        return resource;
    }

    private static int dial(Peer joiner, Peer host) {
        return joiner.transport.connect(text(host.transport.address()));
    }

    private static List<Path> streamsOf(Path driver) {
        var streams = new ArrayList<>(Peer.list(driver.resolve("images")));
        streams.addAll(Peer.list(driver.resolve("publications")));
        return streams;
    }
}
