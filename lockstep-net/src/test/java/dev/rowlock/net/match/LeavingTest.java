package dev.rowlock.net.match;

import static dev.rowlock.net.match.Session.roundTrip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.QuickSlice;
import dev.rowlock.net.match.Ending.Reason;
import dev.rowlock.net.match.Player.Habits;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;

@AddLifecycleHook(QuickSlice.class)
class LeavingTest {
    private static final LinkConditions LOSSY =
            roundTrip(100).withJitter(Duration.ofMillis(15)).withLoss(0.2);

    @Property(tries = 20, seed = "31")
    void aKilledJoinerLeavesOnTheSameTickForEveryone(@ForAll long seed) {
        Session session = busy(seed);
        Peer victim = session.joiner(2);
        int seat = victim.player().pilot.seat();
        int killedOnTick = session.host.tick();

        victim.node.kill();
        session.runSeconds(7);

        List<Peer> survivors = List.of(session.host, session.joiner(1), session.joiner(3));
        int leftOnTick = session.host.books().leftOnTick[seat];
        assertEquals(killedOnTick + 5 * 60, leftOnTick, 10);
        for (Peer peer : survivors) {
            assertTrue(peer.simulation().roster().isAway(seat));
            assertEquals(leftOnTick, peer.books().leftOnTick[seat]);
        }
        session.settleAndCheckBooks(survivors);
    }

    @Property(tries = 20, seed = "32")
    void aJoinerThatQuitsIsAwayWithinASecond(@ForAll long seed) {
        Session session = busy(seed);
        Peer quitter = session.joiner(1);
        int seat = quitter.player().pilot.seat();

        quitter.match.quit();

        session.await("the leave", 1, () -> session.host.simulation().roster().isAway(seat));
        session.await("the end", 6, quitter.match::isOver);
        assertEquals(Reason.QUIT, quitter.ending().reason());
        assertTrue(session.host.notices.contains("Pilot " + (seat + 1) + " left."));
        assertEquals(0, quitter.player().pilot.presses().pending());
    }

    @Property(tries = 20, seed = "33")
    void aKickedJoinerHearsWhy(@ForAll long seed) {
        Session session = busy(seed);
        Peer kicked = session.joiner(3);
        int seat = kicked.player().pilot.seat();
        assertFalse(session.joiner(1).match.kick(seat));
        assertFalse(session.host.match.kick(0));

        assertTrue(session.host.match.kick(seat));

        session.await("the end", 3, kicked.match::isOver);
        assertEquals(new Ending(Reason.DROPPED, "The host dropped this joiner: the host removed it."), kicked.ending());
        assertTrue(session.host.simulation().roster().isAway(seat));
        Peer again = session.restart(kicked, LOSSY, new MatchConfig());
        session.await("the refusal", 3, again.match::isOver);
        assertEquals(
                "The host refused this joiner: the host removed this player from the match.",
                again.ending().message());
    }

    @Property(tries = 20, seed = "34")
    void whenTheHostQuitsAnonymousJoinersEndOnItsLastRow(@ForAll long seed) {
        var session = new Session(seed, LedgerGame.at(60), new MatchConfig().startWith(3));
        session.join(LOSSY).node.setIdentity(Transport.ANONYMOUS);
        session.join(LOSSY).node.setIdentity(Transport.ANONYMOUS);
        session.setHabits(Habits.SHOOTER);
        session.runSeconds(3);

        session.host.match.quit();

        awaitEveryoneOver(session);
        for (Peer joiner : session.joiners()) {
            assertEquals(Reason.HOST_QUIT, joiner.ending().reason());
            assertEquals(
                    session.host.simulation().checksum(), joiner.simulation().checksum());
        }
    }

    @Property(tries = 20, seed = "35")
    void everyoneStopsOnTheLastTickWithOneChecksum(@ForAll long seed) {
        var session = new Session(
                seed, LedgerGame.at(60), new MatchConfig().startWith(3).lastTick(200));
        session.join(LOSSY);
        session.join(LOSSY);
        session.setHabits(Habits.SHOOTER);

        awaitEveryoneOver(session);

        for (Peer peer : session.peers) {
            assertEquals(Reason.FINISHED, peer.ending().reason());
            assertEquals(200, peer.tick());
            assertEquals(session.host.simulation().checksum(), peer.simulation().checksum());
            Tally presses = peer.player().pilot.presses();
            assertEquals(presses.sent(), presses.applied() + presses.discarded());
        }
        assertTrue(session.host.notices.stream().allMatch(notice -> notice.endsWith("joined.")));
    }

    @Example
    void aJoinerThatReachesNobodyGivesUpAfterThirtySeconds() {
        Session session = Session.playing(36, LedgerGame.at(60), 2, LOSSY);

        session.host.node.kill();

        assertEquals(30, session.await("giving up", 32, session.joiner(1).match::isOver), 0.5);
        assertEquals(Reason.LOST, session.joiner(1).ending().reason());
    }

    @Example
    void anAnonymousJoinerFrozenPastTheLimitLearnsThatItWasDropped() {
        var session = new Session(37, LedgerGame.at(60), new MatchConfig());
        Peer sleeper = session.join(LOSSY);
        sleeper.node.setIdentity(Transport.ANONYMOUS);
        session.setHabits(Habits.SHOOTER);
        session.runSeconds(3);

        sleeper.node.freezeFor(Duration.ofSeconds(12));

        session.await("the news", 16, sleeper.match::isOver);
        assertEquals(
                new Ending(Reason.DROPPED, "The host dropped this joiner: nothing was heard from it for 5 seconds."),
                sleeper.ending());
    }

    @Example
    void aGameThatThrowsEndsTheMatchAndItsObserversGetTheFatalRow() {
        LedgerGame game =
                LedgerGame.at(60).with(rules -> rules.system("bomb", () -> Objects.checkIndex(rules.tick(), 5)));
        var ticks = new ArrayList<Integer>();
        RowObserver observer = new RowObserver() {
            @Override
            public void onRow(Simulation<?> simulation, Row row) {
                ticks.add(row.tick());
            }

            @Override
            public void onCrash(Row row) {
                ticks.add(-row.tick());
            }
        };
        try (var match = Match.solo(game, Setup.of(game, 1), new MatchConfig().observer(observer))) {
            match.poll(0);

            assertThrows(IndexOutOfBoundsException.class, () -> match.poll(200_000_000));

            assertEquals(0, match.poll(400_000_000));
            assertEquals(List.of(1, 2, 3, 4, -5), ticks);
            assertEquals(Reason.CRASHED, match.ending().orElseThrow().reason());
        }
    }

    private static Session busy(long seed) {
        Session session = Session.playing(seed, LedgerGame.at(60), 4, LOSSY);
        session.setHabits(Habits.SHOOTER);
        session.runSeconds(2);
        return session;
    }

    private static void awaitEveryoneOver(Session session) {
        session.await("the end", 15, () -> session.peers.stream().allMatch(peer -> peer.match.isOver()));
    }
}
