package dev.rowlock.net.match;

import static dev.rowlock.net.match.Session.roundTrip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.QuickSlice;
import dev.rowlock.net.match.Player.Habits;
import dev.rowlock.net.transport.LinkConditions;
import java.time.Duration;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AddLifecycleHook;

@AddLifecycleHook(QuickSlice.class)
class DeliveryTest {
    private static final LinkConditions WORST = roundTrip(250)
            .withJitter(Duration.ofMillis(30))
            .withLoss(0.2)
            .withBurstLength(3)
            .withDuplication(0.05)
            .withReordering(0.05);

    @Provide
    Arbitrary<LinkConditions> links() {
        return Combinators.combine(
                        Arbitraries.integers().between(0, 250),
                        Arbitraries.integers().between(0, 30),
                        Arbitraries.integers().between(0, 20),
                        Arbitraries.integers().between(1, 3),
                        Arbitraries.of(0.0, 0.05))
                .as((tripMs, jitterMs, lossPercent, burst, muddle) -> roundTrip(tripMs)
                        .withJitter(Duration.ofMillis(jitterMs))
                        .withLoss(lossPercent / 100.0)
                        .withBurstLength(burst)
                        .withDuplication(muddle)
                        .withReordering(muddle));
    }

    @Property(tries = 100, seed = "1")
    void everyPressAndCommandAppliesOnceAndInOrderThroughAnOutage(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int pilots, @ForAll("links") LinkConditions link) {
        playThroughOutage(seed, LedgerGame.at(60), pilots, link, Habits.SHOOTER);
    }

    @Property(tries = 50, seed = "2")
    void holdsLoseNothingEither(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int pilots, @ForAll("links") LinkConditions link) {
        playThroughOutage(seed, LedgerGame.at(60).votingEvery(100), pilots, link, Habits.SHOOTER);
    }

    @Property(tries = 30, seed = "3")
    void tenOrdersOf500UnitsASecondApplyOnceAndInOrderAt20Hz(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int pilots, @ForAll("links") LinkConditions link) {
        playThroughOutage(seed, LedgerGame.at(20), pilots, link, Habits.STRATEGIST);
    }

    @Property(tries = 5, seed = "4")
    void eightShootersSurviveTheWorstLink(@ForAll long seed) {
        playThroughOutage(seed, LedgerGame.at(60), 8, WORST, Habits.SHOOTER);
    }

    @Example
    @Tag("slow")
    void eightStrategistsKeepUpForAMinuteOnTheWorstLink() {
        Session session = Session.playing(5, LedgerGame.at(20), 8, WORST);
        session.setHabits(Habits.STRATEGIST);
        session.runSeconds(20);
        session.host.node.cutFor(Duration.ofSeconds(3));
        session.runSeconds(40);

        for (Peer joiner : session.joiners()) {
            int behind = session.host.tick() - joiner.tick();
            assertTrue(behind < 60, "ticks behind: " + behind);
            assertTrue(joiner.player().orderCount >= 590);
        }
        session.settleAndCheckBooks(session.peers);
    }

    @Property(tries = 20, seed = "6")
    void couchPilotsOnBothSidesKeepTheirOwnOrder(@ForAll long seed, @ForAll("links") LinkConditions link) {
        var session = new Session(
                seed, LedgerGame.at(60), new MatchConfig().startWith(5).localPilots("Left", "Right"));
        session.join(link, new MatchConfig().localPilots("One", "Two", "Three"));
        session.awaitStart();
        session.setHabits(Habits.SHOOTER);
        session.runSeconds(5);

        session.settleAndCheckBooks(session.peers);
        assertEquals("Three", session.joiner(1).simulation().roster().name(4));
    }

    @Property(tries = 10, seed = "7")
    void latencyThatSwingsMidMatchLosesAndDoublesNothing(@ForAll long seed) {
        Session session = Session.playing(seed, LedgerGame.at(60), 3, roundTrip(20));
        session.setHabits(Habits.SHOOTER);
        for (int tripMs : new int[] {400, 10, 900, 60, 250, 0}) {
            session.joiner(1).node.setConditions(roundTrip(tripMs).withLoss(0.05));
            session.runSeconds(2);
        }
        session.settleAndCheckBooks(session.peers);
    }

    private static void playThroughOutage(long seed, LedgerGame game, int pilots, LinkConditions link, Habits habits) {
        Session session = Session.playing(seed, game, pilots, link);
        session.setHabits(habits);
        session.runSeconds(3);
        // Cutting the host cuts everyone.
        session.peers.get(Math.floorMod(seed, pilots)).node.cutFor(Duration.ofSeconds(3));
        session.runSeconds(7);

        session.settleAndCheckBooks(session.peers);
        assertEquals(pilots, session.host.simulation().roster().presentCount());
        for (Peer peer : session.peers) {
            assertTrue(peer.player().orderCount >= 9 * habits.ordersPerSecond());
        }
        assertTrue(session.peers.stream().anyMatch(peer -> peer.player().tapCount > 0));
    }
}
