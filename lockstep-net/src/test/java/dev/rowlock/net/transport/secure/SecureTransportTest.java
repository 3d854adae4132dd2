package dev.rowlock.net.transport.secure;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.QuickSlice;
import dev.rowlock.net.transport.Invite;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.Packets;
import dev.rowlock.net.transport.SimulatedPeer;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.identity.IdentityProvider;
import dev.rowlock.net.transport.identity.KeyPairIdentity;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.agrona.concurrent.UnsafeBuffer;
import org.junit.jupiter.api.Test;

class SecureTransportTest {
    private static final Invite INVITE = Invite.parse("ABCDE-FGHJK");
    private static final Invite WRONG = Invite.parse("ABCDE-FGHJM");

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final SimulatedPeer host = peer("host", INVITE);
    private final SimulatedPeer joiner = peer("joiner", INVITE);

    @Test
    void eachSideLearnsWhoTheOtherIsEvenOnATerribleLink() {
        joiner.node.setConditions(LinkConditions.PERFECT
                .withDelay(ofMillis(100))
                .withLoss(0.4)
                .withDuplication(0.3)
                .withReordering(0.3));

        int toHost = joiner.transport.connect("host");
        int toJoiner = joiner.greet(toHost, 1, host);

        assertEquals(toHost, host.greet(toJoiner, 2, joiner));
        assertEquals(joiner.transport.identity(), host.transport.identityOf(toJoiner));
        assertEquals(host.transport.identity(), joiner.transport.identityOf(toHost));
        assertEquals(Optional.of("joiner"), host.transport.addressOf(toJoiner));
    }

    @Test
    void aWrongInviteIsRefusedInWordsAlsoUnderLoss() {
        SimulatedPeer stranger = peer("stranger", WRONG);
        stranger.node.setConditions(LinkConditions.PERFECT.withLoss(0.4));

        int toHost = stranger.transport.connect("host");

        assertEquals(-1, stranger.greet(toHost, 1, host));
        assertEquals(Optional.of(Refusal.WRONG_INVITE.words), stranger.transport.refusal(toHost));
    }

    @Test
    void wrongGuessesShutOutStrangersForAWhileButNeverTheRoster() {
        host.transport.setRoster(Set.of(joiner.transport.identity()), true);
        SimulatedPeer guesser = peer("guesser", WRONG);
        SimulatedPeer newcomer = peer("newcomer", INVITE);
        for (int i = 0; i < Guesses.BURST; i++) {
            assertEquals(Refusal.WRONG_INVITE.words, guesser.refusalAfter(ofMillis(200), "host"));
        }

        assertEquals(Refusal.TOO_MANY_GUESSES.words, guesser.refusalAfter(ofMillis(200), "host"));
        assertEquals(Refusal.TOO_MANY_GUESSES.words, newcomer.refusalAfter(ofMillis(200), "host"));
        assertNotEquals(-1, joiner.greet(joiner.transport.connect("host"), 1, host));
        network.runFor(Guesses.INTERVAL);
        assertNotEquals(-1, newcomer.greet(newcomer.transport.connect("host"), 2, host));
    }

    @Test
    void aTicketFromAnotherHandshakeProvesNothing() {
        KeyPairIdentity victim = KeyPairIdentity.temporary();
        byte[] overheard = victim.ticketFor(new byte[32]);
        var thief = new SimulatedPeer(network, "thief", INVITE, new IdentityProvider() {
            @Override
            public long identity() {
                return victim.identity();
            }

            @Override
            public byte[] ticketFor(byte[] challenge) {
                return overheard;
            }

            @Override
            public long verify(byte[] ticket, byte[] challenge) {
                return victim.verify(ticket, challenge);
            }
        });

        assertEquals(Refusal.UNKNOWN_IDENTITY.words, thief.refusalAfter(ofSeconds(1), "host"));
        assertEquals(Refusal.UNKNOWN_IDENTITY.words, joiner.refusalAfter(ofSeconds(1), "thief"));
    }

    @Test
    void alteredRepeatedAndRandomPacketsNeitherArriveNorSpoilTheHandshake() {
        host.path.isActive = true;
        joiner.path.isActive = true;
        for (int link = 0; link < 12; link++) {
            int toHost = joiner.transport.connect("host");
            int toJoiner = joiner.greet(toHost, -1, host);
            network.runFor(ofMillis(100));
            host.received.numbers.clear();
            host.received.connections.clear();
            joiner.received.numbers.clear();

            List<Long> numbers = LongStream.range(0, 200).boxed().toList();
            for (long number : numbers) {
                Packets.send(joiner.transport, toHost, number);
                Packets.send(host.transport, toJoiner, number);
            }
            network.runFor(ofMillis(100));

            assertEquals(numbers, host.received.numbers);
            assertEquals(numbers, joiner.received.numbers);
            assertEquals(Optional.empty(), joiner.transport.refusal(toHost));
        }
    }

    @Test
    void aWholeConversationPlayedBackOrReflectedDeliversNothing() {
        int toHost = joiner.transport.connect("host");
        joiner.greet(toHost, 1, host);
        network.runFor(ofMillis(100));
        host.received.numbers.clear();

        int again = joiner.node.transport().connect("host");
        for (byte[] packet : List.copyOf(joiner.path.seen)) {
            joiner.path.inject(again, packet);
            host.path.inject(host.path.lastConnection, packet);
            network.runFor(ofMillis(50));
        }

        assertEquals(List.of(), host.received.numbers);
        assertEquals(List.of(), joiner.received.numbers);
    }

    @Test
    void theSamePacketNeverLooksTheSameAndGrowsByTwentyOneBytes() {
        int toHost = joiner.transport.connect("host");
        joiner.greet(toHost, 1, host);
        var full = new UnsafeBuffer(new byte[Transport.MAX_PACKET_BYTES]);
        joiner.path.seen.clear();

        joiner.transport.send(toHost, full, 0, full.capacity());
        joiner.transport.send(toHost, full, 0, full.capacity());

        List<byte[]> seen = joiner.path.seen;
        assertEquals(full.capacity() + 21, seen.get(0).length);
        assertFalse(Arrays.equals(seen.get(0), 8, 40, seen.get(1), 8, 40));
    }

    @Test
    void callersThatNeverFinishAreFewAndSoonForgotten() {
        int toJoiner = joiner.greet(joiner.transport.connect("host"), 1, host);
        byte[] hello = joiner.path.seen.get(0);
        Transport oneMachine = network.addNode("one").transport();
        for (int i = 0; i < 20; i++) {
            oneMachine.send(oneMachine.connect("host"), new UnsafeBuffer(hello), 0, hello.length);
        }
        network.runFor(ofMillis(100));
        assertEquals(1 + SecureTransport.MAX_STRANGERS_PER_ORIGIN, host.transport.linkCount());

        for (int i = 0; i < SecureTransport.MAX_STRANGERS + QuickSlice.of(SecureTransport.MAX_STRANGERS, 4); i++) {
            Transport machine = network.addNode("many" + i).transport();
            machine.send(machine.connect("host"), new UnsafeBuffer(hello), 0, 2);
        }
        network.runFor(ofMillis(100));
        assertEquals(1 + SecureTransport.MAX_STRANGERS, host.transport.linkCount());

        assertNotEquals(-1, joiner.greet(joiner.transport.connect("host"), 2, host));
        network.runFor(ofSeconds(11));
        assertEquals(2, host.transport.linkCount());
        assertTrue(host.greet(toJoiner, 3, joiner) >= 0);
    }

    @Test
    void aJoinerThatLoadsForHalfAMinuteStillGetsIn() {
        int toHost = joiner.transport.connect("host");
        network.runFor(ofSeconds(35));

        assertNotEquals(-1, joiner.greet(toHost, 1, host));
    }

    private SimulatedPeer peer(String address, Invite invite) {
        return new SimulatedPeer(network, address, invite, KeyPairIdentity.temporary());
    }
}
