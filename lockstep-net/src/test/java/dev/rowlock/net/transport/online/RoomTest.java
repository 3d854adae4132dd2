package dev.rowlock.net.transport.online;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.transport.Addresses;
import dev.rowlock.net.transport.Invite;
import dev.rowlock.net.transport.Packets;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.transport.identity.KeyPairIdentity;
import dev.rowlock.net.transport.relay.RelayLimits;
import dev.rowlock.net.transport.relay.RelayServer;
import dev.rowlock.net.tuning.Treadmill;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.agrona.CloseHelper;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The whole stack, on real sockets. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RoomTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    @AfterEach
    void closeAll() {
        CloseHelper.closeAll(opened);
    }

    @ParameterizedTest(name = "relayed: {0}")
    @ValueSource(booleans = {false, true})
    void aPastedInviteReachesTheHostAndJoinersReachEachOtherOnceItHasGone(boolean relayed) {
        Room host = host(relayed);
        Room first = enter(host.invite().text());
        Room second = enter(host.invite().text());
        int toFirst = greet(first, first.connect(first.hostAddress()), host);
        String address = host.addressOf(toFirst).orElseThrow();
        assertEquals(first.identity(), host.identityOf(toFirst));
        host.setRoster(Set.of(host.identity(), first.identity()), true);
        greet(second, second.connect(second.hostAddress()), host);

        host.close();
        int toSecond = greet(second, second.connect(address), first);

        assertEquals(second.identity(), first.identityOf(toSecond));
        assertEquals(first.identity(), second.identityOf(greet(first, toSecond, second)));
    }

    @Test
    void aCodeAloneFindsWhoeverHostsOnTheLocalNetwork() {
        Room host = host(false);
        Room joiner = enter(host.invite().code());
        assertEquals(host.addresses(), List.of(joiner.hostAddress()));

        host.close();
        joiner.setRoster(Set.of(joiner.identity()), true);

        assertEquals(joiner.addresses(), List.of(enter(host.invite().code()).hostAddress()));
    }

    @Test
    void anInviteWhoseHostHasGoneFindsTheNewOneOnTheLocalNetwork() {
        Room first = host(false);
        Room successor = closeLater(Room.open(first.invite(), config()));
        first.close();
        Game<?> game = new Treadmill();
        Match<?> host = closeLater(Match.host(game, Setup.of(game, 1), successor, new MatchConfig()));
        Match<?> joiner = closeLater(Match.join(game, enter(first.invite().text()), new MatchConfig()));

        await(() -> {
            host.poll(System.nanoTime());
            joiner.poll(System.nanoTime());
            return joiner.tick() > 0 || joiner.isOver();
        });

        assertEquals(Match.Phase.PLAYING, joiner.phase());
        assertEquals(Optional.of(successor.hostAddress()), joiner.hostAddress());
    }

    @Test
    void aWrongInviteIsRefusedInWords() {
        Room host = closeLater(Room.open(Invite.parse("ABCDE-FGHJK"), config()));
        Room stranger = enter("ABCDE-FGHJM@" + host.hostAddress());

        int toHost = stranger.connect(stranger.hostAddress());
        await(() ->
                stranger.poll(0, new Packets()) == 0 && stranger.refusal(toHost).isPresent());

        assertTrue(stranger.refusal(toHost).orElseThrow().contains("invite is wrong"));
    }

    @Test
    void aSecondHostWithTheSameCodeIsRefusedByTheRelay() {
        Room host = host(true);

        var refusal = assertThrows(
                TransportException.class,
                () -> Room.open(host.invite(), config().relay(host.hostAddress()))
                        .awaitRelay());

        assertTrue(refusal.getMessage().contains("use a new invite"), refusal.getMessage());
    }

    @Test
    void aRoomThatDoesNotWaitWorksWhileItsRelayIsSilent() throws IOException {
        DatagramSocket silent = closeLater(new DatagramSocket(0, LOOPBACK));
        RoomConfig config = config().relay(Addresses.format((InetSocketAddress) silent.getLocalSocketAddress()));

        Room room = closeLater(Room.open(config));

        assertEquals(0, room.poll(0, new Packets()));
    }

    @Test
    void aRoomThatDoesNotWaitLearnsOfARefusalByPolling() {
        Room host = host(true);
        Room second = closeLater(Room.open(host.invite(), config().relay(host.hostAddress())));

        var refusal = assertThrows(TransportException.class, () -> await(() -> second.poll(0, new Packets()) > 0));

        assertTrue(refusal.getMessage().contains("use a new invite"), refusal.getMessage());
    }

    @ParameterizedTest(name = "relayed: {0}")
    @ValueSource(booleans = {false, true})
    void thePathCanNeitherReadNorAddAnything(boolean relayed) throws IOException {
        Room host = host(relayed);
        Eavesdropper path = closeLater(new Eavesdropper(host.hostAddress()));
        Room joiner = enter(host.invite().at(path.address()).text());
        int toHost = joiner.connect(joiner.hostAddress());
        int toJoiner = greet(joiner, toHost, host);
        var sent = new HashSet<String>();
        var atHost = new ArrayList<String>();
        var atJoiner = new ArrayList<String>();

        for (int i = 0; atHost.size() < 300 || atJoiner.size() < 300; i++) {
            String text = "Ada presses fire " + i;
            sent.add(text);
            joiner.send(toHost, new UnsafeBuffer(text.getBytes(ISO_8859_1)), 0, text.length());
            host.send(toJoiner, new UnsafeBuffer(text.getBytes(ISO_8859_1)), 0, text.length());
            path.forge();
            LockSupport.parkNanos(2_000_000);
            host.poll(0, keepingTexts(atHost));
            joiner.poll(0, keepingTexts(atJoiner));
        }

        for (List<String> arrived : List.of(atHost, atJoiner)) {
            assertTrue(sent.containsAll(arrived));
            assertEquals(arrived.size(), Set.copyOf(arrived).size());
        }
        String captured = path.capturedText();
        assertEquals(relayed, captured.contains(host.invite().room()));
        assertFalse(captured.contains("Ada presses"));
        assertFalse(captured.contains(host.invite().code().substring(6)));
    }

    @Test
    void theGameThreadAllocatesNothing() {
        Room host = host(false);
        Room joiner = enter(host.invite().text());
        int toHost = joiner.connect(joiner.hostAddress());
        greet(joiner, toHost, host);
        DirectBuffer packet = Packets.holding(2);
        Transport.Receiver echo = host::send;
        Runnable roundTrips = () -> {
            for (int i = 0; i < 300; i++) {
                joiner.send(toHost, packet, 0, Long.BYTES);
                while (joiner.poll(0, (connection, bytes, offset, length) -> {}) == 0) {
                    host.poll(0, echo);
                    assertTrue(joiner.refusal(toHost).isEmpty());
                    LockSupport.parkNanos(10_000);
                }
            }
        };

        Packets.assertSomeRoundAllocatesNothing(roundTrips);
    }

    private static RoomConfig config() {
        return new RoomConfig(KeyPairIdentity::temporary).bind(LOOPBACK).port(0);
    }

    private Room host(boolean relayed) {
        return closeLater(
                Room.open(relayed ? config().relay(startRelay()) : config()).awaitRelay());
    }

    private Room enter(String pasted) {
        return closeLater(Room.enter(Invite.parse(pasted), config()));
    }

    private String startRelay() {
        RelayServer relay = closeLater(
                new RelayServer(new InetSocketAddress(LOOPBACK, 0), KeyPairIdentity.VERIFIER, RelayLimits.DEFAULT));
        var done = new AtomicBoolean();
        var thread = new Thread(() -> relay.runUntil(done::get));
        thread.start();
        opened.push(() -> {
            done.set(true);
            thread.join();
        });
        return Addresses.format(relay.address());
    }

    private <T extends AutoCloseable> T closeLater(T resource) {
        opened.push(resource);
        return resource;
    }

    /** Repeats a new number until it arrives, and returns the connection's id at the other peer. */
    private static int greet(Room from, int connection, Room to) {
        long number = System.nanoTime();
        var received = new Packets();
        await(() -> {
            Packets.send(from, connection, number);
            to.poll(0, received);
            return received.numbers.contains(number);
        });
        return received.connections.get(received.numbers.indexOf(number));
    }

    /** Leaves out the greeting's numbers, some of which may still be on their way. */
    private static Transport.Receiver keepingTexts(List<String> texts) {
        return (connection, packet, offset, length) -> {
            if (length != Long.BYTES) {
                texts.add(packet.getStringWithoutLengthAscii(offset, length));
            }
        };
    }

    private static void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean() && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(2_000_000);
        }
    }
}
