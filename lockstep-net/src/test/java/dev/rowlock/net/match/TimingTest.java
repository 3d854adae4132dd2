package dev.rowlock.net.match;

import static dev.rowlock.net.match.Session.roundTrip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.QuickSlice;
import dev.rowlock.net.match.Player.Habits;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.sim.math.Fixed;
import java.time.Duration;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** All times here are simulated. */
@AddLifecycleHook(QuickSlice.class)
class TimingTest {
    @Provide
    Arbitrary<LedgerGame> games() {
        return Arbitraries.of(
                LedgerGame.at(60), LedgerGame.at(20), LedgerGame.at(60).votingEvery(100));
    }

    @Property(tries = 200, seed = "11")
    void aCleanLinkHasNoLateInputAndNoStall(
            @ForAll long seed,
            @ForAll("games") LedgerGame game,
            @ForAll @IntRange(min = 0, max = 500) int tripMs,
            @ForAll @IntRange(min = 2, max = 4) int pilots) {
        Session session = Session.playing(seed, game, pilots, roundTrip(tripMs));
        session.setHabits(Habits.SHOOTER);
        session.runSeconds(10);

        NetworkStatistics host = session.host.match.statistics();
        assertTrue(host.inputs() > 4 * game.tickRate(), "inputs: " + host.inputs());
        assertEquals(0, host.lateInputs());
        for (Peer joiner : session.joiners()) {
            assertEquals(0, joiner.match.statistics().stalledFrames());
        }
    }

    @Property(tries = 20, seed = "12")
    void aPressShowsWithinARoundTripAndAFewTicks(@ForAll long seed, @ForAll @IntRange(min = 0, max = 250) int tripMs) {
        Session session = Session.playing(seed, LedgerGame.at(60), 2, roundTrip(tripMs));
        session.runSeconds(3);
        Player player = session.joiner(1).player();

        assertTrue(player.tap());
        double seconds =
                session.await("the press", 2, () -> player.pilot.presses().applied() == 1);

        assertTrue(seconds * 1000 < tripMs + 140, "ms: " + seconds * 1000);
    }

    @Example
    void aJitteryLossyLinkSettlesOnFewStallsAndFewLateInputs() {
        LinkConditions link = roundTrip(100).withJitter(Duration.ofMillis(30)).withLoss(0.05);
        Session session = Session.playing(13, LedgerGame.at(60), 4, link);
        session.peers.forEach(peer -> peer.node.setFrameTime(Duration.ofMillis(16), Duration.ofMillis(8)));
        session.setHabits(Habits.SHOOTER);
        session.runSeconds(300);

        for (Peer joiner : session.joiners()) {
            NetworkStatistics figures = joiner.match.statistics();
            assertTrue(figures.stalledFrames() < 300 * 60 / 1000, figures::toString);
            assertTrue(figures.lateInputs() < figures.inputs() / 100, figures::toString);
        }
    }

    @Example
    void joinersFollowTheHostsClockThroughTwoPercentDrift() {
        Session session = Session.playing(14, LedgerGame.at(60), 3, roundTrip(100));
        session.joiner(1).node.setClockDrift(0.02);
        session.joiner(2).node.setClockDrift(-0.02);
        session.setHabits(Habits.SHOOTER);
        session.runSeconds(QuickSlice.of(3600, 120));

        for (Peer joiner : session.joiners()) {
            int behind = session.host.tick() - joiner.tick();
            assertTrue(behind >= 3 && behind <= 9, "ticks behind: " + behind);
            assertEquals(0, joiner.match.statistics().lateInputs());
        }
        session.settleAndCheckBooks(session.peers);
    }

    @Example
    void aFrozenJoinerCostsTheOthersNoTickAndCatchesUpSmoothly() {
        Session session = Session.playing(15, LedgerGame.at(60), 3, roundTrip(80));
        session.runSeconds(1);
        int tickBefore = session.host.tick();

        session.joiner(1).node.freezeFor(Duration.ofSeconds(4));
        session.runSeconds(10);

        assertEquals(600, session.host.tick() - tickBefore, 2);
        assertEquals(0, session.joiner(2).match.statistics().stalledFrames());
        assertEquals(session.joiner(2).tick(), session.joiner(1).tick(), 3);
        // The frame that ends a freeze counts as a quarter of a second: 15 rows, and 9 more for hurrying.
        assertTrue(session.joiner(1).mostRowsInAFrame <= 15 + 9 + 1, "rows: " + session.joiner(1).mostRowsInAFrame);
    }

    @Example
    void aFrozenHostBlamesNobodyAndRunsNoBacklogOfTicks() {
        Session session = Session.playing(16, LedgerGame.at(60), 3, roundTrip(80));
        session.setHabits(Habits.SHOOTER);
        session.runSeconds(1);

        session.host.node.freezeFor(Duration.ofMillis(4500));
        session.runSeconds(10);

        assertTrue(session.host.mostRowsInAFrame <= 16, "rows: " + session.host.mostRowsInAFrame);
        session.settleAndCheckBooks(session.peers);
    }

    @Example
    void heldInputStandsForAQuarterOfASecondThenGoesNeutral() {
        Session session = Session.playing(17, LedgerGame.at(60), 2, roundTrip(0));
        Peer joiner = session.joiner(1);
        joiner.player().pilot.intent().set(joiner.match.world().steer, Fixed.ONE);
        session.runSeconds(2);
        assertEquals(Fixed.ONE, session.host.books().steering[1]);

        joiner.node.cutFor(Duration.ofSeconds(1));
        double seconds = session.await("neutral", 1, () -> session.host.books().steering[1] == 0);

        assertTrue(seconds >= 0.25 && seconds < 0.35, "seconds: " + seconds);
        session.await("steering again", 2, () -> session.host.books().steering[1] == Fixed.ONE);
    }

    @Example
    void theFiguresShowLossLeadTheAgreedChecksumAndWhoIsLagging() {
        Session session =
                Session.playing(19, LedgerGame.at(60), 3, roundTrip(100).withLoss(0.1));
        Match<?> watcher = session.joiner(1).match;
        int otherSeat = session.joiner(2).player().pilot.seat();
        session.runSeconds(30);
        NetworkStatistics figures = watcher.statistics();
        assertEquals(10, figures.lossPercent(), 3);
        assertTrue(figures.leadMs() > figures.roundTripMs() && figures.leadMs() < 220, figures::toString);
        assertEquals(session.joiner(1).tick() / 30 * 30, watcher.agreedTick());
        assertFalse(watcher.isLagging(otherSeat));

        session.joiner(2).node.cutFor(Duration.ofSeconds(2));
        session.runSeconds(1.5);

        assertTrue(watcher.isLagging(otherSeat) && session.host.match.isLagging(otherSeat));
        assertTrue(session.joiner(2).match.hostSilenceMs() > 1400);
        session.await("recovery", 4, () -> !watcher.isLagging(otherSeat));
        session.pauseEverywhere(session.peers);
        assertEquals(session.host.simulation().checksum(), watcher.agreedChecksum());
    }

    @Example
    void aJoinerTooSlowToKeepUpIsNamedAsLaggingAndStartsAgainFromASnapshot() {
        Session session = Session.playing(20, LedgerGame.at(60), 2, roundTrip(50));
        Peer slow = session.joiner(1);
        slow.node.setFrameTime(Duration.ofMillis(600), Duration.ZERO);
        session.await("the lag to show", 20, () -> session.host.match.isLagging(1));

        for (int second = 0; second < 300; second++) {
            session.runSeconds(1);
            assertTrue(
                    session.host.tick() - slow.tick() < 45 * 60,
                    "ticks behind: " + (session.host.tick() - slow.tick()));
        }
        assertTrue(session.host.notices.contains("Pilot 2 was dropped: it fell too far behind."));
    }

    @Example
    void fourPilotsStayWithinTheTrafficTargets() {
        Session session = Session.playing(21, LedgerGame.at(60), 4, roundTrip(100));
        session.setHabits(new Habits(true, 1, 0, 0));
        session.runSeconds(60);

        assertTrue(bytesOnTheWire(session.host) / 3 / 60 < 16_000, "down: " + bytesOnTheWire(session.host) / 3 / 60);
        assertTrue(bytesOnTheWire(session.joiner(1)) / 60 < 10_000, "up: " + bytesOnTheWire(session.joiner(1)) / 60);
    }

    // IP and UDP take 28 bytes a packet, Aeron 32 and on average 16 of padding, and encryption up to 24.
    private static long bytesOnTheWire(Peer peer) {
        return peer.node.bytesSent() + peer.node.packetsSent() * (28 + 32 + 16 + 24);
    }

    @Example
    void trafficAfterAnOutageStaysBounded() {
        Session session = Session.playing(18, LedgerGame.at(60), 2, roundTrip(100));
        session.setHabits(Habits.SHOOTER);
        session.runSeconds(2);
        session.joiner(1).node.cutFor(Duration.ofSeconds(4));

        for (int second = 0; second < 8; second++) {
            long before = session.host.node.packetsSent();
            session.runSeconds(1);
            long packets = session.host.node.packetsSent() - before;
            assertTrue(packets <= 100, "packets in second " + second + ": " + packets);
        }
        session.settleAndCheckBooks(session.peers);
    }
}
