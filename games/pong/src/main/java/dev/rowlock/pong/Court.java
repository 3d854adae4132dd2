package dev.rowlock.pong;

import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.input.Axis;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.RandomStream;

/** The state and rules of one match. Lengths are in tiles, and speeds in tiles a tick. */
public final class Court {
    static final int COLUMNS = 33, ROWS = 19, POINTS_TO_WIN = 7, RADIUS = Fixed.ratio(2, 5), REACH = Fixed.of(2);
    static final int WIDTH = Fixed.of(COLUMNS), TOP = Fixed.ONE, BOTTOM = Fixed.of(ROWS - 1);
    static final int SPEED = Fixed.ratio(1, 4), SPEED_UP = Fixed.ratio(21, 20), MAX_SPEED = Fixed.ratio(3, 4);

    static final class Paddles extends FixedTable {
        final int[] x = fixed("x"), y = fixed("y"), score = integer("score");

        Paddles(Rules rules) {
            super(rules.state(), "paddles", 2);
        }
    }

    static final class Ball extends FixedTable {
        final int[] x = fixed("x"), y = fixed("y"), vx = fixed("vx"), vy = fixed("vy");
        final int[] waitTicks = integer("waitTicks");

        Ball(Rules rules) {
            super(rules.state(), "ball", 1);
        }
    }

    final Paddles paddles;
    final Ball ball;
    final Axis move;
    final EventType hit, scored;
    private final RandomStream serves;

    Court(Rules rules) {
        paddles = new Paddles(rules);
        ball = new Ball(rules);
        move = rules.input().axis("move", 5);
        hit = rules.event("hit").fixed("x").fixed("y");
        scored = rules.event("scored").fixed("x").fixed("y");
        serves = rules.state().random("serves");
        rules.system("paddles", () -> movePaddles(rules));
        rules.system("ball", this::moveBall);
        paddles.x[0] = Fixed.of(2);
        paddles.x[1] = WIDTH - Fixed.of(2);
        paddles.y[0] = paddles.y[1] = (TOP + BOTTOM) / 2;
        serveTo(0);
    }

    int towardsBall(int side) {
        return Fixed.clamp((ball.y[0] - paddles.y[side]) / 2, -Fixed.ONE, Fixed.ONE);
    }

    private void movePaddles(Rules rules) {
        for (int side = 0; side < 2; side++) {
            int push = rules.isPresent(side) ? move.get(side) : towardsBall(side);
            paddles.y[side] = Fixed.clamp(paddles.y[side] + Fixed.mul(push, SPEED), TOP + REACH, BOTTOM - REACH);
        }
    }

    private void moveBall() {
        if (ball.waitTicks[0] > 0) {
            if (--ball.waitTicks[0] == 0 && Math.max(paddles.score[0], paddles.score[1]) == POINTS_TO_WIN) {
                paddles.score[0] = paddles.score[1] = 0;
            }
            return;
        }
        ball.x[0] += ball.vx[0];
        ball.y[0] = Fixed.clamp(ball.y[0] + ball.vy[0], TOP + RADIUS, BOTTOM - RADIUS);
        if (ball.y[0] == TOP + RADIUS || ball.y[0] == BOTTOM - RADIUS) {
            ball.vy[0] = -ball.vy[0];
        }
        int side = ball.vx[0] < 0 ? 0 : 1, offCentre = ball.y[0] - paddles.y[side];
        if (Math.abs(ball.x[0] - paddles.x[side]) <= 2 * RADIUS && Math.abs(offCentre) <= REACH + RADIUS) {
            ball.vx[0] = Fixed.clamp(Fixed.mul(-ball.vx[0], SPEED_UP), -MAX_SPEED, MAX_SPEED);
            ball.vy[0] = Fixed.mulDiv(Math.abs(ball.vx[0]), offCentre, REACH + RADIUS);
            hit.emit(side, ball.x[0], ball.y[0]);
        } else if (ball.x[0] < 0 || ball.x[0] > WIDTH) {
            paddles.score[1 - side]++;
            scored.emit(1 - side, ball.x[0], ball.y[0]);
            serveTo(side);
        }
    }

    private void serveTo(int side) {
        ball.x[0] = WIDTH / 2;
        ball.y[0] = (TOP + BOTTOM) / 2;
        ball.vx[0] = side == 0 ? -SPEED : SPEED;
        ball.vy[0] = serves.between(-SPEED / 2, SPEED / 2);
        ball.waitTicks[0] = paddles.score[1 - side] == POINTS_TO_WIN ? 240 : 60;
    }
}
