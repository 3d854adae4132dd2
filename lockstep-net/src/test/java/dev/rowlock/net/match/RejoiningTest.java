package dev.rowlock.net.match;

import static dev.rowlock.net.match.Session.roundTrip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.QuickSlice;
import dev.rowlock.net.match.Ending.Reason;
import dev.rowlock.net.match.Player.Habits;
import dev.rowlock.net.transport.LinkConditions;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AddLifecycleHook;

@AddLifecycleHook(QuickSlice.class)
class RejoiningTest {
    private static final LedgerGame GAME = LedgerGame.at(60);
    private static final LinkConditions LINK =
            roundTrip(100).withJitter(Duration.ofMillis(15)).withLoss(0.05);

    @Example
    void aLateJoinTakesUnderTwoSecondsAtAnyAgeAndNobodyElseStalls() {
        Session session = Session.playing(1, GAME, 2, roundTrip(100));
        session.setHabits(Habits.SHOOTER);
        for (int waitSeconds : new int[] {5, 55, QuickSlice.of(119 * 60, 60)}) {
            session.runSeconds(waitSeconds);
            Peer late = session.join(LINK);

            session.await("the late joiner", 2, () -> isFlyingInStep(session, late));
        }
        session.setHabits(Habits.SHOOTER);
        session.runSeconds(3);

        assertEquals(0, session.joiner(1).match.statistics().stalledFrames());
        assertEquals(5, session.host.simulation().roster().presentCount());
        session.settleAndCheckBooks(session.peers);
    }

    @Property(tries = 30, seed = "2")
    void aJoinerFrozenOrCutOffGetsItsPilotBackWithinTwoSeconds(
            @ForAll long seed, @ForAll @IntRange(min = 6, max = 25) int seconds, @ForAll boolean frozen) {
        var session = new Session(seed, GAME, new MatchConfig().startWith(3));
        Peer other = session.join(roundTrip(100));
        var witness = new Witness();
        Peer absent = session.join(LINK, new MatchConfig().observer(witness));
        session.setHabits(Habits.SHOOTER);
        session.runSeconds(3);
        int seat = absent.player().pilot.seat();
        if (frozen) {
            absent.node.freezeFor(Duration.ofSeconds(seconds));
        } else {
            absent.node.cutFor(Duration.ofSeconds(seconds));
        }
        session.runSeconds(seconds);
        assertTrue(session.host.simulation().roster().isAway(seat));

        session.await("the return", 2, () -> isFlyingInStep(session, absent));

        assertFalse(absent.match.isHost());
        assertEquals(3, session.host.simulation().roster().presentCount());
        assertEquals(0, other.match.statistics().stalledFrames());
        assertTrue(witness.breaks <= (seconds < 13 ? 0 : 1));
        session.runSeconds(2);
        assertCountsAddUp(session, absent, 0);
    }

    @Property(tries = 30, seed = "3")
    void aRestartedJoinerGetsTheSamePilotFromANewAddress(
            @ForAll long seed, @ForAll @IntRange(min = 0, max = 80) int tenthsLater) {
        Session session = Session.playing(seed, GAME.votingEvery(200), 3, LINK);
        session.setHabits(Habits.SHOOTER);
        session.runSeconds(3);
        Peer victim = session.joiner(1);
        int seat = victim.player().pilot.seat();
        victim.node.kill();
        session.runSeconds(tenthsLater / 10.0);

        Peer again = session.restart(victim, LINK, new MatchConfig());
        session.await("the return", 3, () -> isFlyingInStep(session, again));

        assertEquals(seat, again.player().pilot.seat());
        int earlierPresses = session.host.simulation().roster().lastPress(seat);
        again.habits = Habits.SHOOTER;
        session.runSeconds(4);
        session.peers.remove(victim);
        assertCountsAddUp(session, again, earlierPresses);
    }

    @Example
    void oneAccountHoldsOneSeat() {
        Session session = Session.playing(4, GAME, 2, LINK);

        Peer twin = session.restart(session.joiner(1), LINK, new MatchConfig());

        session.await("the refusal", 5, twin.match::isOver);
        assertEquals(
                "The host refused this joiner: this player is already in the match.",
                twin.ending().message());
        session.settleAndCheckBooks(List.of(session.host, session.joiner(1)));
    }

    @Example
    void aNewcomerTakesAnAwaySeatOnlyWhenNoOtherIsFreeAndItsPlayerHasHadTimeToReturn() {
        var session = new Session(5, GAME, new MatchConfig().maxPilots(3));
        Peer first = session.join(LINK, new MatchConfig().waitForHostForever(true));
        session.awaitStart();
        first.node.cutFor(Duration.ofSeconds(42));
        session.runSeconds(6);

        Peer second = session.join(LINK);
        session.runSeconds(2);
        Peer tooSoon = session.join(LINK);
        session.runSeconds(30);
        assertEquals(Reason.REFUSED, tooSoon.ending().reason());
        Peer third = session.join(LINK);
        session.await("the news", 8, first.match::isOver);

        assertEquals(
                List.of(2, 1),
                List.of(second.player().pilot.seat(), third.player().pilot.seat()));
        assertEquals(
                "The host refused this joiner: its seat has gone to another player.",
                first.ending().message());
    }

    @Example
    void eightPilotsAndSixteenSpectatorsHoldTheTickRateWithOneFrozen() {
        var session = new Session(6, GAME, new MatchConfig().startWith(8).noLocalPilots());
        for (int i = 0; i < 24; i++) {
            session.join(LINK, i < 16 ? new MatchConfig().noLocalPilots() : new MatchConfig());
        }
        session.awaitStart();
        session.setHabits(Habits.SHOOTER);
        int tickBefore = session.host.tick();

        session.joiner(1).node.freezeFor(Duration.ofSeconds(60));
        session.joiner(24).node.kill();
        session.runSeconds(20);

        assertEquals(1200, session.host.tick() - tickBefore, 2);
        int seat = session.joiner(24).player().pilot.seat();
        for (Peer peer : session.peers.subList(2, 24)) {
            assertEquals(session.host.tick(), peer.tick(), 15);
            assertEquals(session.host.books().leftOnTick[seat], peer.books().leftOnTick[seat]);
            assertEquals(List.of(), peer.match.desyncs());
        }
        assertEquals(7, session.host.simulation().roster().presentCount());
    }

    @Example
    void aSavedMatchResumesWithTheSamePlayersInTheSameSeats() {
        Session before = Session.playing(7, GAME, 4, LINK);
        before.setHabits(Habits.SHOOTER);
        before.runSeconds(5);
        before.settleAndCheckBooks(before.peers);
        int savedTick = before.host.tick();

        var after = new Session(
                7,
                GAME,
                new MatchConfig()
                        .startWith(3)
                        .resumeFrom(before.host.simulation().state().snapshot()));
        Peer third = after.restart(before.joiner(3), LINK, new MatchConfig());
        after.runSeconds(1);
        Peer first = after.restart(before.joiner(1), LINK, new MatchConfig());
        after.await("play", 3, () -> after.peers.stream().allMatch(peer -> peer.tick() > savedTick));

        assertEquals(
                before.joiner(3).player().pilot.seat(), third.player().pilot.seat());
        assertEquals(
                before.joiner(1).player().taps,
                first.books().taps[first.player().pilot.seat()]);
        assertTrue(first.simulation()
                .roster()
                .isAway(before.joiner(2).player().pilot.seat()));
        after.pauseEverywhere(after.peers);
    }

    @Example
    void aJoinerCutOffAtTheEndStillFinishesOnTheHostsChecksum() {
        var session = new Session(8, GAME, new MatchConfig().lastTick(300));
        Peer joiner = session.join(LINK);
        session.await("the last second", 6, () -> session.host.tick() > 280);

        joiner.node.cutFor(Duration.ofSeconds(3));
        session.await("the end", 10, () -> joiner.match.isOver() && session.host.match.isOver());

        assertEquals(Reason.FINISHED, joiner.ending().reason());
        assertEquals(session.host.simulation().checksum(), joiner.simulation().checksum());
    }

    private static boolean isFlyingInStep(Session session, Peer peer) {
        return !peer.players.isEmpty()
                && session.host.tick() - peer.tick() < 15
                && peer.simulation().roster().isPresent(peer.player().pilot.seat())
                && session.host
                        .simulation()
                        .roster()
                        .isPresent(peer.player().pilot.seat());
    }

    private static void assertCountsAddUp(Session session, Peer peer, int earlierPresses) {
        session.setHabits(Habits.IDLE);
        session.await("input to drain", 10, () -> peer.player().pilot.presses().pending() == 0);
        session.pauseEverywhere(session.peers);
        Tally presses = peer.player().pilot.presses();
        assertEquals(
                session.host.simulation().roster().lastPress(peer.player().pilot.seat()),
                earlierPresses + presses.applied());
        assertEquals(presses.sent(), presses.applied() + presses.discarded());
    }
}
