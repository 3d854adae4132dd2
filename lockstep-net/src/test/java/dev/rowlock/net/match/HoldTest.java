package dev.rowlock.net.match;

import static dev.rowlock.net.match.Session.roundTrip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.input.Command;
import org.junit.jupiter.api.Test;

class HoldTest {
    private final Session session = Session.playing(41, LedgerGame.at(60).votingEvery(120), 2, roundTrip(200));
    private final Peer host = session.host;
    private final Peer joiner = session.joiner(1);

    @Test
    void aHoldKeepsEarlierPressesTakesNoNewOnesAndLetsCommandsPass() {
        host.votes = false;
        session.await("the eve of the hold", 5, () -> joiner.tick() >= 115);
        assertTrue(joiner.player().tap());
        assertTrue(joiner.player().tap());

        session.runSeconds(2);
        assertEquals(120, joiner.tick());
        assertFalse(joiner.player().tap());
        assertEquals(new Tally(2, 0, 0, 2), joiner.player().pilot.presses());
        assertEquals(0, host.books().owesVote[1], "the vote went past the waiting presses");

        host.votes = true;
        session.settleAndCheckBooks(session.peers);
    }

    @Test
    void theHostEndsAHoldAfterItsTimeoutNotCountingPauses() {
        joiner.votes = false;
        session.await("the hold", 5, host.simulation()::isHolding);
        session.runSeconds(5);
        assertTrue(host.match.pause());
        session.runSeconds(60);
        assertTrue(host.match.resume());

        assertEquals(10, session.await("the timeout", 20, () -> host.tick() > 120), 0.1);
    }

    @Test
    void anyPilotMayPauseButOnlyTheHostResumes() {
        assertTrue(joiner.match.pause());
        session.await("the pause", 1, joiner.simulation()::isPaused);
        int tick = host.tick();

        assertFalse(joiner.match.resume());
        Command resume = joiner.simulation().matchCommands().resume();
        assertThrows(
                IllegalArgumentException.class,
                () -> joiner.player().pilot.intent().send(resume));
        session.runSeconds(120);
        assertEquals(tick, joiner.tick());

        assertTrue(host.match.resume());
        session.await("play", 1, () -> joiner.tick() > tick);
    }

    @Test
    void aPilotWhoCrashesDuringAHoldDoesNotKeepIt() {
        joiner.votes = false;
        session.await("the hold", 5, host.simulation()::isHolding);

        joiner.node.kill();

        assertEquals(5, session.await("play", 10, () -> host.tick() > 120), 0.3);
    }
}
