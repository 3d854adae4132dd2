package example.skirmish.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.math.Fixed;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MarchTest {
    private static final int OURS = 0, THEIRS = 1;
    private static final long NANOS_PER_TICK = 50_000_000;

    private final Skirmish game = new Skirmish();
    private final Match<Battle> match = Match.solo(game, Setup.of(game, 1), new MatchConfig());
    private final Units units = match.world().units;
    private long nowNanos;

    @BeforeEach
    void recruit() {
        play(5);
    }

    @AfterEach
    void close() {
        match.close();
    }

    @Test
    void queuedOrdersAreCarriedOutInTurn() {
        order(OURS, 10, 5, false);
        order(OURS, 3, 20, true);
        play(2);
        assertEquals(2, units.goalsX.size(OURS));
        assertEquals(Fixed.of(10), units.goalsX.get(OURS, 0));

        play(200);
        assertEquals(0, units.goalsX.size(OURS));
        assertEquals(Fixed.of(3), units.x[OURS]);
        assertEquals(Fixed.of(20), units.y[OURS]);
    }

    @Test
    void anOrderThatIsNotQueuedReplacesTheRest() {
        order(OURS, 10, 5, false);
        order(OURS, 20, 20, false);
        play(2);

        assertEquals(1, units.goalsX.size(OURS));
        assertEquals(Fixed.of(20), units.goalsX.get(OURS, 0));
    }

    @Test
    void theEnemyTakesNoOrdersFromUs() {
        order(THEIRS, 10, 5, false);
        play(2);

        assertEquals(0, units.goalsX.size(THEIRS));
    }

    private void order(int slot, int x, int y, boolean isQueued) {
        March march = match.world().march;
        Command command = march.newCommand();
        march.aim(command, Fixed.of(x), Fixed.of(y), isQueued);
        march.enlist(command, units.handleOf(slot));
        match.localPilots().get(0).intent().send(command);
    }

    private void play(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            nowNanos += NANOS_PER_TICK;
            match.poll(nowNanos);
        }
    }
}
