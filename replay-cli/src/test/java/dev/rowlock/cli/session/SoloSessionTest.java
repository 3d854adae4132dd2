package dev.rowlock.cli.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.Frames;
import dev.rowlock.cli.console.Output;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.frontend.Session;
import dev.rowlock.sim.frontend.SystemTime;
import dev.rowlock.sim.scene.Card;
import dev.rowlock.sim.steering.Action;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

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
    void aContentPatchKeepsTheBestRun() {
        frames.until(() -> seat.tick() > 0 && seat.number("hp") == 0);
        int seconds = seat.tick() / 60;
        frames.until(() -> seat.number("hp") > 0);
        Object world = seat.match().world();
        Content content = seat.match().simulation().content();
        var pilot = (ObjectNode) JsonMapper.shared().readTree(content.toBytes()).get("pilot.json");

        seat.match()
                .patch(content.with(
                        "pilot.json", pilot.put("health", 90_000).toString().getBytes(UTF_8)));
        frames.forSeconds(1);
        session.leave();
        frames.until(() -> session.stage() == Session.Stage.OVER);

        assertNotSame(world, seat.match().world());
        String title = session.outcome().results().title();
        assertTrue(seconds > 2 && title.endsWith(" in " + Output.minutes(seconds, 1)), title + " after " + seconds);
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
