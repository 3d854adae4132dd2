package dev.rowlock.pong;

import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.scene.Sketch;
import java.util.Optional;

/** Two paddles and a ball. A paddle with no pilot plays by itself. */
public final class Pong implements Game<Court> {
    @Override
    public String id() {
        return "pong";
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public int maxPilots() {
        return 2;
    }

    @Override
    public Court define(Rules rules) {
        return new Court(rules);
    }

    @Override
    public void sketch(Court court, Sketch sketch) {
        sketch.floor(Court.COLUMNS, Court.ROWS);
        sketch.marking(Court.COLUMNS / 2, 0, 1, Court.ROWS);
        sketch.wall(0, 0, Court.COLUMNS, 1);
        sketch.wall(0, Court.ROWS - 1, Court.COLUMNS, 1);
        sketch.pilotBoxes(court.paddles.x, court.paddles.y, 2 * Court.RADIUS, 2 * Court.REACH);
        sketch.discs(court.ball.x, court.ball.y, Court.RADIUS);
        sketch.heading(text -> text.append(court.paddles.score[0]).append(" : ").append(court.paddles.score[1]));
        sketch.sparks(court.hit, 440);
        sketch.sparks(court.scored, 165);
        sketch.steerY(court.move);
    }

    @Override
    public Optional<Bot> bot(Court court, int pilot, long seed) {
        return Optional.of(intent -> intent.set(court.move, court.towardsBall(pilot)));
    }
}
