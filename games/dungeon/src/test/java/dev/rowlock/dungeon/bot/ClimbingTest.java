package dev.rowlock.dungeon.bot;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.height.Height;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.math.Fixed;
import org.junit.jupiter.api.Test;

class ClimbingTest {
    private final Sandbox game = new Sandbox(1);
    private final Land land = game.world.stage().land;
    private final Height height = game.world.height();

    @Test
    void aBotJumpsALedge() {
        land.raise(14, 6, 8, 8, Land.LEDGE);

        goTo(20, 10);

        assertEquals(1, game.count(height.jumped));
    }

    @Test
    void aBotTakesARampAndAPlatform() {
        land.raise(18, 9, 3, 3, Land.STOREY);
        land.platform(18, 12, 3, 3, Land.STOREY);
        land.ramp(18, 15, 2, 4, 0, 0, -1);

        goTo(20, 10);

        assertEquals(Land.STOREY, game.pilots.z[0]);
    }

    @Test
    void aBotTakesAPad() {
        land.raise(18, 8, 4, 4, 2 * Land.STOREY);
        land.pad(19, 12, 0);

        goTo(20, 10);

        assertTrue(game.count(height.thrown) > 0);
    }

    @Test
    void aBotGoesRoundLava() {
        land.lava(13, 6, 4, 9);

        goTo(20, 10);

        assertEquals(0, game.count(height.burned));
    }

    private void goTo(int x, int y) {
        var foresight = new Foresight(game.world, 0);
        var climber = new Climber(game.world, foresight);
        var route = new Route(game.world, foresight, climber);
        Intent intent = game.intent(0);
        for (int decision = 0; decision < 100; decision++) {
            foresight.predict();
            route.toward(fixed(x), fixed(y), Fixed.HALF);
            intent.set(game.world.controls().moveX, route.directionX());
            intent.set(game.world.controls().moveY, route.directionY());
            if (climber.needsJump(route.directionX(), route.directionY())) {
                intent.press(height.jump);
            }
            game.tick(6);
        }
        assertTrue(game.pilots.distanceSquared(0, fixed(x), fixed(y)) < Fixed.square(Fixed.ONE));
        assertEquals(land.groundAt(fixed(x), fixed(y)), game.pilots.z[0]);
    }
}
