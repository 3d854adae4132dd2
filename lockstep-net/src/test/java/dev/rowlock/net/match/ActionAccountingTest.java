package dev.rowlock.net.match;

import static dev.rowlock.net.match.Session.roundTrip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.QuickSlice;
import dev.rowlock.net.match.Player.Habits;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Command;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;

@AddLifecycleHook(QuickSlice.class)
class ActionAccountingTest {
    private static final LedgerGame GAME = LedgerGame.at(60);

    @Example
    void pressesMadeTogetherLandOnConsecutiveTicksAndAFrameShowsTheEventsOfAll() {
        try (var match = Match.solo(GAME, Setup.of(GAME, 1), new MatchConfig())) {
            match.poll(0);
            for (int argument : new int[] {7, 7, 9}) {
                match.localPilots().get(0).intent().press(match.world().tap, argument);
            }

            assertEquals(6, match.poll(Duration.ofMillis(105).toNanos()));

            Events events = match.events();
            assertEquals(
                    List.of(
                            "2 tapped source=0 argument=7",
                            "3 tapped source=0 argument=7",
                            "4 tapped source=0 argument=9"),
                    IntStream.range(0, events.size()).mapToObj(events::describe).toList());
            assertEquals(0.3, match.interpolation(), 1e-6);
        }
    }

    @Example
    void aFullLogDiscardsTheNewestAndCountsThem() {
        Session session = Session.playing(51, GAME, 2, roundTrip(100));
        Player player = session.joiner(1).player();
        for (int i = 0; i < 256; i++) {
            assertTrue(player.tap());
        }

        assertFalse(player.tap());

        assertEquals(new Tally(257, 0, 1, 256), player.pilot.presses());
        session.runSeconds(6);
        assertEquals(new Tally(257, 256, 1, 0), player.pilot.presses());
        assertEquals(player.taps, session.host.books().taps[1]);
    }

    @Property(tries = 20, seed = "52")
    void restartsDiscardWhatIsOnItsWayAndTheCountsStillAddUp(@ForAll long seed) {
        Session session = Session.playing(seed, GAME, 3, roundTrip(250).withLoss(0.1));
        Command restart = session.host.match.world().restart.newCommand();
        session.setHabits(new Habits(true, 20, 10, 3));
        for (int i = 0; i < 5; i++) {
            session.runSeconds(1);
            assertTrue(session.host.match.issue(restart));
        }
        session.runSeconds(1);
        session.setHabits(Habits.IDLE);
        session.runSeconds(2);

        for (Peer joiner : session.joiners()) {
            Player player = joiner.player();
            int presses = session.host.simulation().roster().lastPress(player.pilot.seat());
            int commands = session.host.simulation().roster().lastCommand(player.pilot.seat());
            assertTrue(presses > 0 && presses < player.tapCount);
            assertEquals(new Tally(player.tapCount, presses, player.tapCount - presses, 0), player.pilot.presses());
            assertEquals(
                    new Tally(player.orderCount, commands, player.orderCount - commands, 0), player.pilot.commands());
        }
    }

    @Example
    void aFloodOfCommandsIsPacedAndDelaysNobodyElse() {
        Session session = Session.playing(53, GAME, 3, roundTrip(50));
        Player flooder = session.joiner(1).player();
        Player other = session.joiner(2).player();
        for (int i = 0; i < 100; i++) {
            assertTrue(flooder.order(LedgerGame.MAX_UNITS));
        }
        session.runSeconds(1);

        assertTrue(other.order(1));
        assertTrue(session.await("the order", 1, () -> other.pilot.commands().pending() == 0) < 0.25);

        int applied = flooder.pilot.commands().applied();
        assertTrue(applied > 10 && applied < 40, "orders in about a second: " + applied);
        session.settleAndCheckBooks(session.peers);
    }
}
