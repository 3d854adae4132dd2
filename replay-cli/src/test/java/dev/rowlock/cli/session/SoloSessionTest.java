package dev.rowlock.cli.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.Frames;
import dev.rowlock.sim.frontend.Session;
import dev.rowlock.sim.frontend.SystemTime;
import dev.rowlock.sim.scene.Card;
import dev.rowlock.sim.steering.Action;
import java.util.List;
import org.junit.jupiter.api.Test;

class SoloSessionTest {
    private final SimulatedSeat seat = SimulatedSeat.solo();
    private final Session session = seat.session;
    private final Frames frames = new Frames(session, 60);

    @Test
    void aHeldKeyMovesThePilotUntilItIsLetGo() {
        frames.forSeconds(0.1);
        double start = seat.number("x");

        session.controller(0).set(Action.RIGHT, 1);
        frames.forSeconds(0.2);
        session.controller(0).release();
        frames.forSeconds(0.1);
        double stopped = seat.number("x");
        frames.forSeconds(0.2);

        assertTrue(stopped > start + 0.5, start + " to " + stopped);
        assertEquals(stopped, seat.number("x"));
    }

    @Test
    void aTouchTakesOverFromAutoplayWhichResumesAfterTwoIdleSeconds() {
        session.setAutoplay(true);
        frames.until(() -> seat.tick() > 300 && heldInput() != 0);

        session.controller(0).tap(Action.UP);
        for (int frame = 0; frame < 2 * 60; frame++) {
            frames.next();
            assertEquals(0, heldInput(), "In frame " + frame);
        }
        frames.forSeconds(0.25);

        assertTrue(session.isAutoplay());
        assertNotEquals(0, heldInput());
    }

    @Test
    void aPauseStopsTheTicksAndTheEffects() {
        frames.forSeconds(0.5);
        session.pause();
        frames.until(session::isPaused);
        int tick = seat.tick();
        double seconds = session.scene().seconds();

        frames.forSeconds(1);
        assertEquals(tick, seat.tick());
        assertEquals(seconds, session.scene().seconds());
        assertEquals("Paused", seat.banner());

        session.resume();
        frames.forSeconds(0.5);
        assertTrue(seat.tick() > tick + 20);
        assertEquals("", seat.banner());
    }

    @Test
    void tappingACardsActionPicksIt() {
        session.setAutoplay(true);
        frames.until(() -> seat.tick() > 0 && seat.match().simulation().isHolding());
        session.setAutoplay(false);
        frames.forSeconds(1);
        List<Card> cards = session.scene().views().get(0).cards();
        assertEquals(3, cards.size());

        session.controller(0).tap(cards.get(2).action());
        frames.forSeconds(0.2);

        assertFalse(seat.match().simulation().isHolding());
    }

    @Test
    void theProfilerTimesEveryStep() {
        frames.forSeconds(1);

        assertEquals(
                seat.match().simulation().stepNames(),
                session.profile().stream().map(SystemTime::system).toList());
        assertTrue(session.profile().stream().mapToDouble(SystemTime::micros).sum() > 0);
    }

    @Test
    void framesAllocateNothingWhoeverFlies() {
        session.setAutoplay(true);

        Frames.assertSomeRoundAllocatesNothing(() -> {
            frames.forSeconds(8);
            session.controller(0).tap(Action.UP);
            frames.forSeconds(3);
        });
    }

    private long heldInput() {
        return seat.match().localPilots().get(0).intent().heldBits();
    }
}
