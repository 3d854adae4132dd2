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
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AddLifecycleHook;

@AddLifecycleHook(QuickSlice.class)
class MigrationTest {
    private static final LedgerGame GAME = LedgerGame.at(60);

    // Between two joiners a packet crosses two of these, so their round trip is 100 ms.
    private static final LinkConditions LINK =
            roundTrip(50).withJitter(Duration.ofMillis(10)).withLoss(0.05);

    private final List<Witness> witnesses = new ArrayList<>();

    @Property(tries = 40, seed = "1")
    void whenTheHostIsKilledTheOthersPlayOnWithinSevenSecondsAndLoseNoRowOrPress(
            @ForAll long seed, @ForAll @IntRange(min = 3, max = 8) int pilots, @ForAll boolean withSpectator) {
        Session session = busy(seed, GAME, pilots, withSpectator);
        // Each survivor is left with a different number of rows.
        session.joiner(1).node.cutFor(Duration.ofMillis(300));
        session.runSeconds(0.2);
        List<Peer> survivors = List.copyOf(session.joiners());

        session.host.node.kill();
        session.awaitNewHost(survivors, 7);

        session.runSeconds(3);
        session.settleAndCheckBooks(survivors);
        assertEquals(pilots - 1, session.host.simulation().roster().presentCount());
        assertNoRowWasLost();
    }

    @Property(tries = 40, seed = "2")
    void whenTheHostQuitsTheOthersPlayOnWithinASecond(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 8) int pilots) {
        Session session = busy(seed, GAME, pilots, false);
        List<Peer> survivors = List.copyOf(session.joiners());
        Peer quitter = session.host;

        quitter.match.quit();
        session.awaitNewHost(survivors, 1);

        session.runSeconds(3);
        assertTrue(quitter.match.isOver());
        session.settleAndCheckBooks(survivors);
        assertNoRowWasLost();
    }

    @Property(tries = 20, seed = "3")
    void theMatchSurvivesTheHostDyingInAHold(@ForAll long seed) {
        Session session = busy(seed, GAME.votingEvery(300), 4, false);
        session.host.votes = false;
        session.await("the hold", 10, session.host.simulation()::isHolding);
        List<Peer> survivors = List.copyOf(session.joiners());

        session.host.node.kill();
        session.awaitNewHost(survivors, 7);

        session.await("play", 2, () -> survivors.stream().allMatch(peer -> peer.tick() > 310));
        session.settleAndCheckBooks(survivors);
        assertNoRowWasLost();
    }

    @Property(tries = 40, seed = "4")
    void theMatchSurvivesTheSuccessorDyingAtAnyMomentToo(
            @ForAll long seed, @ForAll @IntRange(min = 0, max = 80) int tenthsLater) {
        Session session = busy(seed, GAME, 5, false);
        Peer successor = session.peers.stream()
                .filter(peer -> peer.player().pilot.seat() == 1)
                .findFirst()
                .orElseThrow();
        List<Peer> survivors = session.joiners().stream()
                .filter(peer -> !peer.equals(successor))
                .toList();
        session.host.node.kill();
        session.runSeconds(tenthsLater / 10.0);

        successor.node.kill();
        session.host = successor;
        session.awaitNewHost(survivors, 7);

        session.runSeconds(3);
        session.pauseEverywhere(survivors);
        assertEquals(3, session.host.simulation().roster().presentCount());
    }

    @Property(tries = 10, seed = "5")
    void inAMatchOfTwoAJoinerWhoseLinkDropsRejoinsAndNeverHosts(@ForAll long seed) {
        Session session = busy(seed, GAME, 2, false);
        Peer joiner = session.joiner(1);
        joiner.afterPoll = () -> assertFalse(joiner.match.isHost());

        joiner.node.cutFor(Duration.ofSeconds(20));
        session.runSeconds(19);
        assertTrue(joiner.match.canContinueAlone());
        session.runSeconds(3);

        assertTrue(session.host.simulation().roster().isPresent(1));
        session.pauseEverywhere(session.peers);
    }

    @Property(tries = 30, seed = "6")
    void aHostThatComesBackGivesUpItsOwnTailAndRejoins(
            @ForAll long seed, @ForAll @IntRange(min = 3, max = 5) int pilots, @ForAll boolean frozen) {
        Session session = busy(seed, GAME, pilots, false);
        Peer old = session.host;
        if (frozen) {
            old.node.freezeFor(Duration.ofSeconds(15));
        } else {
            old.node.cutFor(Duration.ofSeconds(15));
        }
        session.awaitNewHost(List.copyOf(session.joiners()), 7);

        session.await(
                "the old host", 15, () -> session.host.simulation().roster().isPresent(0));

        assertFalse(old.match.isHost());
        session.runSeconds(2);
        session.pauseEverywhere(session.peers);
        assertEquals(pilots, session.host.simulation().roster().presentCount());
        assertNoRowWasLost();
    }

    @Property(tries = 10, seed = "9")
    void aHostThatWakesNeverRewindsThoseWhoPlayedOn(@ForAll long seed, @ForAll boolean onlyTheSuccessorIsLeft) {
        Session session = busy(seed, GAME, 4, false);
        Peer old = session.host;
        session.joiner(3).node.kill();
        session.runSeconds(8);
        old.node.freezeFor(Duration.ofSeconds(60));
        var survivors = new ArrayList<>(List.of(session.joiner(1), session.joiner(2)));
        session.awaitNewHost(survivors, 7);
        if (onlyTheSuccessorIsLeft) {
            survivors.stream().filter(peer -> !peer.match.isHost()).forEach(peer -> peer.match.quit());
            survivors.retainAll(List.of(session.host));
        }

        session.await(
                "the old host", 70, () -> session.host.simulation().roster().isPresent(0));

        assertTrue(session.host.match.isHost() && session.host.tick() > 3600);
        witnesses.forEach(witness -> assertEquals(0, witness.breaks));
        survivors.add(old);
        session.pauseEverywhere(survivors);
    }

    @Property(tries = 10, seed = "10")
    void aNewMatchAtTheOldAddressDoesNotCaptureTheSurvivors(@ForAll long seed) {
        Session session = busy(seed, GAME, 3, false);
        List<Peer> survivors = List.copyOf(session.joiners());

        Peer stranger = session.restartHost(new MatchConfig());
        session.awaitNewHost(survivors, 15);

        assertEquals(Match.Phase.LOBBY, stranger.match.phase());
        session.settleAndCheckBooks(survivors);
        assertNoRowWasLost();
    }

    @Property(tries = 20, seed = "11")
    void anOutageForEveryJoinerAtOnceOustsNoLiveHost(
            @ForAll long seed, @ForAll @IntRange(min = 55, max = 100) int tenths) {
        Session session = busy(seed, GAME, 4, false);
        for (Peer joiner : session.joiners()) {
            joiner.node.cutFor(Duration.ofMillis(100L * tenths));
            joiner.afterPoll = () -> assertFalse(joiner.match.isHost());
        }

        session.runSeconds(tenths / 10.0 + 3);

        assertEquals(4, session.host.simulation().roster().presentCount());
        session.pauseEverywhere(session.peers);
    }

    @Example
    void aHostCutOffForMinutesStillFindsTheOthers() {
        Session session = busy(12, GAME, 3, false);
        Peer old = session.host;
        old.node.cutFor(Duration.ofSeconds(130));
        session.awaitNewHost(List.copyOf(session.joiners()), 7);

        session.await(
                "the old host", 160, () -> session.host.simulation().roster().isPresent(0));

        session.pauseEverywhere(session.peers);
        assertNoRowWasLost();
    }

    @Example
    void aSpectatorShowsTheLastPilotThatItsOwnLinkIsUp() {
        Session session = busy(13, GAME, 2, true);

        session.host.node.kill();

        session.awaitNewHost(List.copyOf(session.joiners()), 7);
        session.pauseEverywhere(session.joiners());
        assertNoRowWasLost();
    }

    @Example
    void aJoinerMayContinueAloneAndOthersCanThenJoinIt() {
        var session = new Session(7, GAME, new MatchConfig());
        Peer joiner = session.join(LINK, new MatchConfig().waitForHostForever(true));
        session.runSeconds(2);
        assertFalse(joiner.match.continueAlone());
        Peer dead = session.host;
        dead.node.kill();
        session.runSeconds(60);

        assertTrue(joiner.match.continueAlone());
        session.awaitNewHost(List.of(joiner), 1);

        Peer back = session.restart(dead, LINK, new MatchConfig());
        session.await("the return", 2, () -> joiner.simulation().roster().isPresent(0));
        session.pauseEverywhere(List.of(joiner, back));
    }

    @Example
    void aSpectatorLeftAloneEndsWithTheHost() {
        Session session = busy(8, GAME, 1, true);

        session.host.match.quit();

        session.await("the end", 1, session.joiner(1).match::isOver);
        assertEquals(Reason.HOST_QUIT, session.joiner(1).ending().reason());
    }

    private Session busy(long seed, LedgerGame game, int pilots, boolean withSpectator) {
        witnesses.clear();
        var session = new Session(seed, game, new MatchConfig().startWith(pilots));
        for (int i = 1; i < pilots + (withSpectator ? 1 : 0); i++) {
            var witness = new Witness();
            witnesses.add(witness);
            MatchConfig config = new MatchConfig().observer(witness);
            session.join(LINK, i < pilots ? config : config.noLocalPilots());
        }
        session.awaitStart();
        session.setHabits(Habits.SHOOTER);
        session.runSeconds(2);
        return session;
    }

    private void assertNoRowWasLost() {
        for (Witness witness : witnesses) {
            assertEquals(0, witness.breaks);
            assertEquals(witnesses.get(0).chainBySequence, witness.chainBySequence);
        }
    }
}
