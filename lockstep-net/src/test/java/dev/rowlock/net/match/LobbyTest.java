package dev.rowlock.net.match;

import static dev.rowlock.net.match.Session.roundTrip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.match.Ending.Reason;
import dev.rowlock.net.match.Match.Phase;
import dev.rowlock.net.transport.ForwardingTransport;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LobbyTest {
    private static final LedgerGame GAME = LedgerGame.at(60);
    private static final LinkConditions LOSSY = roundTrip(100).withLoss(0.4);

    private final Session session =
            new Session(21, GAME, new MatchConfig().startWith(3).maxPilots(3));

    @ParameterizedTest(name = "its loop is blocked: {0}")
    @ValueSource(booleans = {false, true})
    void aJoinerThatLoadsForEightSecondsCausesNoDropAndNoBurst(boolean blocked) {
        session.join(roundTrip(100));
        Peer slow = session.join(roundTrip(100));
        session.await("the welcome", 2, slow.match::hasSimulation);
        slow.match.setReady(false);
        if (blocked) {
            slow.node.freezeFor(Duration.ofSeconds(8));
        }
        session.runSeconds(8);
        session.peers.forEach(peer -> assertEquals(Phase.LOBBY, peer.match.phase()));

        slow.match.setReady(true);
        session.awaitStart();
        session.runSeconds(3);

        assertEquals(3, session.host.simulation().roster().presentCount());
        assertEquals(0, session.host.match.statistics().lateInputs());
        for (Peer peer : session.peers) {
            assertTrue(peer.mostRowsInAFrame <= 2, "rows: " + peer.mostRowsInAFrame);
            assertEquals(0, peer.match.statistics().stalledFrames());
        }
    }

    @Test
    void aJoinerStillLoadingAfterThirtySecondsLosesItsSeatToTheNext() {
        Peer slow = session.join(roundTrip(100), new MatchConfig().localPilots("Slow", "Slower"));
        slow.match.setReady(false);

        assertEquals(30, session.await("the drop", 32, slow.match::isOver), 1);

        assertEquals(
                new Ending(Reason.DROPPED, "The host dropped this joiner: it was still loading after 30 seconds."),
                slow.ending());
        Peer next = session.join(roundTrip(100), new MatchConfig().localPilots("", "Quick"));
        session.await("the start", 2, () -> next.tick() > 0);
        assertEquals("Pilot 2", next.simulation().roster().name(1));
    }

    @Test
    void anIdleLobbyStaysOpenAndCanStartWithoutItsEmptySeats() {
        Peer joiner = session.join(roundTrip(100).withLoss(0.2));
        session.runSeconds(600);
        assertEquals(Phase.LOBBY, joiner.match.phase());
        assertFalse(joiner.match.start());

        assertTrue(session.host.match.start());
        session.awaitStart();

        assertEquals(2, joiner.simulation().roster().presentCount());
        assertEquals("red", joiner.simulation().setup().options().get("ink"));
    }

    @Test
    void everyoneInTheLobbySeesWhoHasJoinedAndWhoIsReady() {
        session.host.match.setReady(false);
        Peer early = session.join(LOSSY, new MatchConfig().localPilots("Early"));
        session.runSeconds(3);
        Peer late = session.join(LOSSY, new MatchConfig().localPilots("Late"));
        late.match.setReady(false);
        session.runSeconds(3);
        var host = new Seat(0, "Pilot 1", false);
        var loading = new Seat(2, "Late", false);
        session.peers.forEach(
                peer -> assertEquals(List.of(host, new Seat(1, "Early", true), loading), peer.match.seats()));

        early.match.quit();
        session.runSeconds(3);

        assertEquals(List.of(host, loading), late.match.seats());
    }

    @Test
    void aFullMatchRefusesInWords() {
        Peer couch = session.join(LOSSY, new MatchConfig().localPilots("A", "B", "C"));
        assertRefused(couch, "the match is too full for 3 more pilots, with room for 2");

        session.join(LOSSY, new MatchConfig().localPilots("A", "B"));
        session.await("the start", 10, () -> session.host.tick() > 0);
        assertRefused(session.join(LOSSY), "the match is full, with 3 of 3 seats taken");
    }

    @Test
    void anotherGameOrVersionIsRefusedInWords() {
        assertRefused(join(GAME.named("chess", 1)), "the host plays ledger but the joiner plays chess");
        assertRefused(join(GAME.named("ledger", 2)), "the host has rules version 1 but the joiner has rules version 2");
        assertRefused(join(GAME.with(rules -> rules.input().button("extra"))), "declare different state, controls");
    }

    @Test
    void aDifferentStartingStateIsRefusedBeforeItCanDesync() {
        assertRefused(join(GAME.with(rules -> rules.roster().discardPendingInput())), "different starting states");
    }

    @Test
    void aJoinerHasAWorldToDrawBeforeItIsWelcomed() {
        var session = new Session(20, LedgerGame.at(60), new MatchConfig());
        Match<?> joiner = session.join(roundTrip(100)).match;
        Object standIn = joiner.world();

        assertFalse(joiner.hasSimulation());
        assertEquals(0, joiner.shown().roster().presentCount());

        session.awaitStart();

        assertNotSame(standIn, joiner.world());
        assertEquals(2, joiner.shown().roster().presentCount());
    }

    @Test
    void anOutageIsToldOnceAndSoIsItsEnd() {
        var down = new AtomicBoolean(true);
        var transport = new ForwardingTransport(new NoNetwork()) {
            @Override
            public Optional<String> outage() {
                return down.get() ? Optional.of("The relay is down.") : Optional.empty();
            }
        };
        var notices = new ArrayList<String>();
        LedgerGame game = LedgerGame.at(60);
        try (var host = Match.host(game, Setup.of(game, 1), transport, new MatchConfig().notices(notices::add))) {
            for (int poll = 0; poll < 6; poll++) {
                down.set(poll < 3);
                host.poll(poll);
                assertEquals(down.get(), host.outage().isPresent());
            }
        }

        assertEquals(List.of("The relay is down.", "The network is back."), notices);
    }

    @Test
    void aHostThatNeverAnswersIsReportedAfterTenSeconds() {
        session.host.node.kill();
        Peer joiner = session.join(roundTrip(100));

        assertEquals(10, session.await("giving up", 11, joiner.match::isOver), 0.1);

        assertEquals(Reason.UNREACHABLE, joiner.ending().reason());
        assertTrue(joiner.ending().message().startsWith("No host answered at host within 10 seconds"));
        assertThrows(IllegalStateException.class, joiner.match::simulation);
    }

    @Test
    void namesFromOtherPeersStayText() {
        session.join(roundTrip(10), new MatchConfig().localPilots("\u001b[2Jred\nalert", "Zoë 🚀 " + "x".repeat(99)));
        session.awaitStart();

        assertEquals(
                "\uFFFD[2Jred\uFFFDalert", session.host.simulation().roster().name(1));
        assertEquals(
                "Zoë 🚀 " + "x".repeat(14), session.host.simulation().roster().name(2));
    }

    @Test
    void moreLocalPilotsThanSeatsIsAnError() {
        var config = new MatchConfig().maxPilots(1).localPilots("A", "B");
        var error = assertThrows(
                IllegalArgumentException.class, () -> Match.host(GAME, Setup.of(GAME, 1), new NoNetwork(), config));
        assertEquals("This match of ledger takes at most 1 pilots, not 2.", error.getMessage());
    }

    private Peer join(Game<LedgerGame.World> game) {
        return session.join(LOSSY, new MatchConfig(), game);
    }

    private void assertRefused(Peer joiner, String cause) {
        session.await("the refusal", 10, joiner.match::isOver);
        assertEquals(Reason.REFUSED, joiner.ending().reason());
        assertTrue(joiner.ending().message().contains(cause), joiner.ending().message());
        assertTrue(session.host.notices.stream().anyMatch(notice -> notice.contains(cause)), "the host sees why");
    }
}
