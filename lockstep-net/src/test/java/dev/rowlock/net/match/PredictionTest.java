package dev.rowlock.net.match;

import static dev.rowlock.net.match.Session.roundTrip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.QuickSlice;
import dev.rowlock.net.match.Player.Habits;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.math.Fixed;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AddLifecycleHook;

@AddLifecycleHook(QuickSlice.class)
class PredictionTest {
    private static final LedgerGame GAME = LedgerGame.at(60);

    @Property(tries = 40, seed = "1")
    void aJoinerSeesItsOwnInputOnTheNextFrame(
            @ForAll long seed,
            @ForAll @IntRange(min = 0, max = 250) int tripMs,
            @ForAll @IntRange(min = 4, max = 33) int frameMs) {
        Session session = Session.playing(seed, GAME, 3, roundTrip(tripMs));
        Peer joiner = session.joiner(1);
        joiner.node.setFrameTime(Duration.ofMillis(frameMs), Duration.ofMillis(2));
        session.joiner(2).habits = Habits.SHOOTER;
        session.runSeconds(2);
        Player player = joiner.player();
        int seat = player.pilot.seat();
        LedgerGame.World shown = joiner.match.world();
        var frames = new int[1];
        joiner.afterPoll = () -> {
            int steering = frames[0] % 2 == 0 ? 0 : Fixed.ONE;
            assertEquals(steering, shown.books.steering[seat]);
            assertEquals(player.taps, shown.books.taps[seat]);
            player.pilot.intent().set(shown.steer, Fixed.ONE - steering);
            if (++frames[0] % 20 == 0) {
                player.tap();
            }
        };

        session.runSeconds(3);

        assertTrue(player.tapCount >= 4);
    }

    @Property(tries = 20, seed = "2")
    void eachEventIsPresentedOnceAndTheShownTickNeverGoesBack(
            @ForAll long seed, @ForAll @IntRange(min = 0, max = 250) int tripMs) {
        LinkConditions link =
                roundTrip(tripMs).withJitter(Duration.ofMillis(30)).withLoss(0.05);
        Session session = Session.playing(seed, GAME, 3, link);
        Peer joiner = session.joiner(1);
        var presented = new int[Row.MAX_PILOTS];
        var lastTick = new int[1];
        joiner.afterPoll = () -> {
            Events events = joiner.match.events();
            for (int i = 0; i < events.size(); i++) {
                assertSame(joiner.match.world().tapped, events.type(i));
                presented[events.source(i)]++;
            }
            assertTrue(joiner.match.shown().tick() >= lastTick[0]);
            lastTick[0] = joiner.match.shown().tick();
        };
        session.setHabits(new Habits(true, 6, 0, 0));
        session.runSeconds(10);
        session.setHabits(Habits.IDLE);
        session.runSeconds(2);

        for (Peer peer : session.peers) {
            assertEquals(peer.player().tapCount, presented[peer.player().pilot.seat()]);
        }
    }

    @Example
    void predictionChangesNoConfirmedChecksum() {
        assertEquals(confirmedChains(false), confirmedChains(true));
    }

    @Example
    void aPeersHelperReachesItsConfirmedAndItsPredictedSimulation() {
        Helper ofHost = job -> {};
        Helper ofJoiner = job -> {};
        var lent = new ArrayList<Helper>();
        var session = new Session(7, GAME.with(rules -> lent.add(rules.helper())), new MatchConfig().helper(ofHost));

        session.join(roundTrip(50), new MatchConfig().helper(ofJoiner));
        session.runSeconds(2);

        lent.removeIf(helper -> helper == Helper.NONE);
        assertEquals(List.of(ofHost, ofJoiner, ofJoiner), lent);
    }

    @Example
    void aHoldIsShownOnlyOnceItIsConfirmed() {
        Session session = Session.playing(4, GAME.votingEvery(50), 2, roundTrip(200));
        Match<?> joiner = session.joiner(1).match;
        var heldFrames = new int[1];
        session.joiner(1).afterPoll = () -> {
            assertEquals(joiner.simulation().isHolding(), joiner.shown().isHolding());
            heldFrames[0] += joiner.shown().isHolding() ? 1 : 0;
        };

        session.runSeconds(10);

        assertTrue(heldFrames[0] > 50);
    }

    @Example
    void aFirstHostThatHasGivenWayPredictsLikeAnyJoiner() {
        Session session = Session.playing(6, GAME, 3, roundTrip(100));
        Peer first = session.host;
        assertSame(first.simulation(), first.match.shown());
        first.node.cutFor(Duration.ofSeconds(15));
        session.awaitNewHost(List.copyOf(session.joiners()), 7);
        session.await(
                "the old host", 15, () -> session.host.simulation().roster().isPresent(0));
        session.runSeconds(2);

        first.player().pilot.intent().set(first.match.world().steer, Fixed.ONE);
        session.runSeconds(0.02);

        assertEquals(Fixed.ONE, first.match.world().books.steering[0]);
        assertEquals(0, first.books().steering[0]);
    }

    @Example
    void theDepthShrinksToFitTheBudget() {
        var clock = new long[1];
        LedgerGame slow = GAME.with(rules -> rules.system("slow", () -> clock[0] += 1_000_000));
        var network = new SimulatedNetwork(5);
        SimulatedNode hostNode = network.addNode("host");
        SimulatedNode node = network.addNode("joiner");
        node.setConditions(roundTrip(250));
        var config = new MatchConfig().predictionBudget(Duration.ofMillis(5), () -> clock[0]);
        try (var host = Match.host(slow, Setup.of(slow, 1), hostNode.transport(), new MatchConfig());
                var joiner = Match.join(slow, node.transport(), "host", config)) {
            hostNode.onFrame(host::poll);
            node.onFrame(joiner::poll);

            network.runFor(Duration.ofSeconds(10));

            assertEquals(5, joiner.shown().tick() - joiner.simulation().tick());
        }
    }

    private static Map<Integer, Long> confirmedChains(boolean predicts) {
        var witness = new Witness();
        var session = new Session(3, GAME.votingEvery(100), new MatchConfig());
        Peer joiner = session.join(
                roundTrip(150).withLoss(0.1),
                new MatchConfig().prediction(predicts).observer(witness));
        session.setHabits(Habits.SHOOTER);
        session.runSeconds(10);
        assertEquals(predicts, !joiner.match.shown().equals(joiner.simulation()));
        assertTrue(witness.chainBySequence.size() > 300);
        return witness.chainBySequence;
    }
}
