package dev.rowlock.net.transport.relay;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.transport.Invite;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.Meddler;
import dev.rowlock.net.transport.Packets;
import dev.rowlock.net.transport.SimulatedPeer;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.identity.KeyPairIdentity;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RelayTest {
    private static final Invite INVITE = Invite.parse("ABCDE-FGHJK");
    private static final Invite OTHER = Invite.parse("MNPQR-FGHJK");
    private static final RelayLimits LIMITS = new RelayLimits(2, 2, 64, 3, 1000);

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final SimulatedNode relayNode = network.addNode("relay");
    private final Meddler relayPath = new Meddler(relayNode.transport());
    private final SimulatedPeer host = peer("host", INVITE);
    private final SimulatedPeer joiner = peer("joiner", INVITE);
    private Relay relay = new Relay(relayPath, KeyPairIdentity.VERIFIER, LIMITS);

    @BeforeEach
    void openRoom() {
        relayNode.onFrame(nowNanos -> relay.poll(nowNanos));
        host(host).getNow(null);
    }

    @Test
    void theRelaysAddressReachesTheHostAndAMembersAddressReachesItAlsoUnderLoss() {
        relayNode.setConditions(LinkConditions.PERFECT.withDelay(ofMillis(25)).withLoss(0.15));
        SimulatedPeer third = peer("third", INVITE);

        int toJoiner = joiner.greet(joiner.transport.connect("relay"), 1, host);
        String address = host.transport.addressOf(toJoiner).orElseThrow();
        int toThird = third.greet(third.transport.connect(address), 2, joiner);

        assertEquals(joiner.transport.identity(), host.transport.identityOf(toJoiner));
        assertEquals(third.transport.identity(), joiner.transport.identityOf(toThird));
        assertNotEquals(-1, joiner.greet(toThird, 3, third));
    }

    @Test
    void roomsAreApartAndAWrongSecretIsRefusedThroughTheRelay() {
        SimulatedPeer otherHost = peer("otherHost", OTHER);
        SimulatedPeer otherJoiner = peer("otherJoiner", OTHER);
        host(otherHost).getNow(null);
        int toOther = otherJoiner.greet(otherJoiner.transport.connect("relay"), 1, otherHost);

        int across =
                host.transport.connect(otherHost.transport.addressOf(toOther).orElseThrow());

        network.runFor(ofSeconds(1));
        assertEquals(1, otherJoiner.transport.linkCount());
        assertEquals(Optional.empty(), host.transport.refusal(across));
        String words = peer("stranger", Invite.parse("ABCDE-FGHJM")).refusalAfter(ofSeconds(1), "relay");
        assertTrue(words.contains("invite is wrong"), words);
    }

    @Test
    void theRostersNewHostIsFoundByTheInviteAloneAndTheOldOneCannotTakeTheRoomBack() {
        joiner.greet(joiner.transport.connect("relay"), 1, host);
        host.transport.setRoster(roster(host, joiner), true);
        network.runFor(ofMillis(100));
        host.node.cutFor(ofSeconds(4));
        network.runFor(ofSeconds(3));
        joiner.transport.setRoster(roster(host, joiner), true);
        network.runFor(ofSeconds(10));

        SimulatedPeer late = peer("late", INVITE);

        assertNotEquals(-1, late.greet(late.transport.connect("relay"), 2, joiner));
    }

    @Test
    void nobodyOffTheRosterGetsTheRoomEvenWhileItsHostIsGone() {
        joiner.greet(joiner.transport.connect("relay"), 1, host);
        host.node.kill();
        network.runFor(ofSeconds(3));
        joiner.transport.setRoster(roster(joiner), true);
        SimulatedPeer late = peer("late", INVITE);

        assertRefused(Refusal.CODE_TAKEN, host(peer("squatter", INVITE)));
        assertEquals(-1, late.greet(late.transport.connect("relay"), 2, joiner));
    }

    @Test
    void aConnectionOutlivesAnOutageThatMadeItsPeerDialTheRelayAgain() {
        int toHost = joiner.transport.connect("relay");
        int toJoiner = joiner.greet(toHost, 1, host);
        int before = joiner.path.lastConnection;

        joiner.node.cutFor(ofSeconds(3));
        network.runFor(ofSeconds(3));

        assertEquals(toJoiner, joiner.greet(toHost, 2, host));
        assertEquals(toHost, host.greet(toJoiner, 3, joiner));
        assertNotEquals(before, joiner.path.lastConnection);
    }

    @Test
    void aRoomComesBackAfterItsRelayRestarts() {
        joiner.greet(joiner.transport.connect("relay"), 1, host);

        relay = new Relay(relayPath, KeyPairIdentity.VERIFIER, LIMITS);

        assertNotEquals(-1, joiner.greet(joiner.transport.connect("relay"), 2, host));
    }

    @Test
    void aSilentRelayIsNamedBeforeAnyoneIsDroppedButAPeersOwnFreezeIsNot() {
        host.node.freezeFor(ofSeconds(8));
        assertFalse(network.runUntil(() -> host.transport.outage().isPresent(), ofSeconds(12)));

        relayNode.cutFor(ofSeconds(10));
        network.runFor(ofSeconds(4));
        assertEquals(
                Optional.of("The relay at relay does not answer, so the other players are out of reach."),
                host.transport.outage());
        assertFalse(network.runUntil(() -> host.transport.outage().isEmpty(), ofSeconds(6)));

        assertTrue(network.runUntil(() -> host.transport.outage().isEmpty(), ofSeconds(2)));
    }

    @Test
    void aPlayerReplacesTheirOwnDeadRunButNotALiveOne() {
        KeyPairIdentity identity = KeyPairIdentity.temporary();
        var first = new SimulatedPeer(network, "first", INVITE, identity);
        var second = new SimulatedPeer(network, "second", INVITE, identity);
        first.greet(first.transport.connect("relay"), 1, host);

        assertEquals(Refusal.ALREADY_PRESENT.words, second.refusalAfter(ofSeconds(6), "relay"));
        first.node.kill();
        assertNotEquals(-1, second.greet(second.transport.connect("relay"), 2, host));
    }

    @Test
    void aMissingRoomIsRefusedOnlyOnceItsHostHasHadTimeToStart() {
        SimulatedPeer early = peer("early", OTHER);

        assertEquals("", early.refusalAfter(ofSeconds(3), "relay"));
        assertEquals(Refusal.NO_SUCH_ROOM.words, early.refusalAfter(ofSeconds(3), "relay"));
    }

    @Test
    void aFullRoomStillTakesItsRoster() {
        host.transport.setRoster(roster(host, joiner), true);
        assertEquals("", peer("a", INVITE).refusalAfter(ofSeconds(1), "relay"));
        assertEquals("", peer("b", INVITE).refusalAfter(ofSeconds(1), "relay"));

        assertEquals(Refusal.ROOM_FULL.words, peer("c", INVITE).refusalAfter(ofSeconds(1), "relay"));
        assertNotEquals(-1, joiner.greet(joiner.transport.connect("relay"), 1, host));
    }

    @Test
    void roomsAndConnectionsFromOneAddressAreLimited() {
        host(peer("nat:1", OTHER)).getNow(null);
        assertRefused(Refusal.RELAY_FULL, host(peer("third", Invite.parse("STUVW-FGHJK"))));

        assertEquals("", peer("nat:2", OTHER).refusalAfter(ofSeconds(1), "relay"));
        assertEquals("", peer("nat:3", INVITE).refusalAfter(ofSeconds(1), "relay"));
        assertEquals(Refusal.RATE_LIMITED.words, peer("nat:4", INVITE).refusalAfter(ofSeconds(1), "relay"));
    }

    @Test
    void aFloodIsThinnedAndThenThrownOut() {
        int toHost = joiner.transport.connect("relay");
        joiner.greet(toHost, 1, host);
        long before = relay.load().packetsRelayed();

        for (int step = 0; step < 25; step++) {
            LongStream.range(0, 400).forEach(number -> Packets.send(joiner.transport, toHost, number));
            network.runFor(SimulatedPeer.STEP);
        }

        assertEquals(1300, (double) (relay.load().packetsRelayed() - before), 300);
        assertEquals(Refusal.RATE_LIMITED.words, joiner.refusalAfter(ofMillis(50), "relay"));
    }

    @Test
    void aRoomClosesWithItsRosterAndNothingIsKept() {
        joiner.greet(joiner.transport.connect("relay"), 1, host);
        Transport idler = network.addNode("idler").transport();
        Packets.send(idler, idler.connect("relay"), 1);

        host.transport.close();
        network.runFor(ofMillis(100));
        assertEquals(0, relay.load().rooms());

        host(peer("next", INVITE)).getNow(null);
        SimulatedPeer crashing = peer("crashing", OTHER);
        host(crashing).getNow(null);
        crashing.node.kill();
        joiner.node.kill();
        network.runFor(ofSeconds(32));
        assertEquals(List.of(1, 1), List.of(relay.load().rooms(), relay.load().connections()));
    }

    @Test
    void alteredRepeatedAndRandomPacketsOnEveryLegChangeNothing() {
        List.of(host.path, joiner.path, relayPath).forEach(path -> path.isActive = true);
        int toHost = joiner.transport.connect("relay");
        int toJoiner = joiner.greet(toHost, -1, host);
        network.runFor(ofMillis(200));
        host.received.numbers.clear();

        List<Long> numbers = LongStream.range(0, 1500).boxed().toList();
        for (long number : numbers) {
            if (number % 20 == 0) {
                host.transport.setRoster(roster(host, joiner), true);
            }
            Packets.send(joiner.transport, toHost, number);
            Packets.send(host.transport, toJoiner, number);
            network.runFor(SimulatedPeer.STEP);
        }
        network.runFor(ofMillis(200));

        assertEquals(numbers, host.received.numbers);
        assertEquals(numbers, joiner.received.numbers);
        assertEquals(List.of(1, 2), List.of(relay.load().rooms(), relay.load().connections()));
        assertTrue(host.transport.linkCount() <= 5, "links: " + host.transport.linkCount());
    }

    private SimulatedPeer peer(String address, Invite invite) {
        return new SimulatedPeer(network, address, invite, KeyPairIdentity.temporary());
    }

    private CompletableFuture<Void> host(SimulatedPeer peer) {
        peer.transport.setRoster(roster(peer), true);
        CompletableFuture<Void> answer = peer.routed.useRelay("relay");
        network.runFor(ofMillis(200));
        assertTrue(answer.isDone());
        return answer;
    }

    private static void assertRefused(Refusal refusal, CompletableFuture<Void> answer) {
        assertEquals(
                refusal.words,
                assertThrows(CompletionException.class, answer::join).getCause().getMessage());
    }

    private static Set<Long> roster(SimulatedPeer... peers) {
        return Arrays.stream(peers).map(peer -> peer.transport.identity()).collect(Collectors.toSet());
    }
}
