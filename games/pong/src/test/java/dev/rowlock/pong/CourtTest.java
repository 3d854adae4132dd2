package dev.rowlock.pong;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.math.Fixed;
import org.junit.jupiter.api.Test;

class CourtTest {
    private final Pong pong = new Pong();
    private final Simulation<Court> simulation = new Simulation<>(pong, Setup.of(pong, 1));
    private final Court court = simulation.world();
    private final Row row = new Row();

    @Test
    void aPaddleReturnsEvenTheFastestBallFromAnyDistance() {
        for (int gap = Fixed.ONE; gap < 2 * Fixed.ONE; gap += Fixed.ONE / 16) {
            throwLeft(court.paddles.x[0] + gap, court.paddles.y[0], Court.MAX_SPEED);
            run(4);

            assertEquals(Court.MAX_SPEED, court.ball.vx[0]);
        }
    }

    @Test
    void aHitBelowTheMiddleSendsTheBallDownAndFaster() {
        throwLeft(court.paddles.x[0] + Fixed.ONE, court.paddles.y[0] + Court.REACH, Court.SPEED);
        run(1);

        assertTrue(court.ball.vy[0] > 0);
        assertTrue(court.ball.vx[0] > Court.SPEED);
    }

    @Test
    void aMissScoresForTheOtherSideAndIsServedAgain() {
        throwLeft(0, Court.TOP + Fixed.ONE, Court.SPEED);
        run(1);

        assertArrayEquals(new int[] {0, 1}, court.paddles.score);
        assertEquals(Court.WIDTH / 2, court.ball.x[0]);
        assertEquals(-Court.SPEED, court.ball.vx[0]);
    }

    @Test
    void theWinningScoreStaysUpUntilTheNextGameStarts() {
        court.paddles.score[0] = 3;
        court.paddles.score[1] = Court.POINTS_TO_WIN - 1;
        throwLeft(0, Court.TOP + Fixed.ONE, Court.SPEED);

        run(240);
        assertArrayEquals(new int[] {3, Court.POINTS_TO_WIN}, court.paddles.score);
        run(1);
        assertArrayEquals(new int[] {0, 0}, court.paddles.score);
    }

    @Test
    void paddlesWithNoPilotsRallyAndBothCanBeBeaten() {
        int hits = 0;
        int[] points = new int[2];
        for (int tick = 0; tick < 18_000; tick++) {
            run(1);
            if (simulation.events().size() > 0 && simulation.events().type(0) == court.hit) {
                hits++;
            } else if (simulation.events().size() > 0) {
                points[simulation.events().source(0)]++;
            }
        }

        assertTrue(points[0] > 0 && points[1] > 0);
        assertTrue(hits > 3 * (points[0] + points[1]));
    }

    private void throwLeft(int x, int y, int speed) {
        court.ball.x[0] = x;
        court.ball.y[0] = y;
        court.ball.vx[0] = -speed;
        court.ball.vy[0] = 0;
        court.ball.waitTicks[0] = 0;
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            simulation.apply(row);
        }
    }
}
