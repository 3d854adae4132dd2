package dev.rowlock.dungeon;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static dev.rowlock.dungeon.Sandbox.tiles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.pilot.Controls;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.math.Fixed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PilotTest {
    private final Sandbox game = new Sandbox(1);
    private final Pilots pilots = game.pilots;
    private final Controls controls = game.world.controls();

    @Test
    void aPilotStartsAtLevelOneWithAThousandHealth() {
        assertEquals(1, pilots.level[0]);
        assertEquals(1000, pilots.hp[0]);
        assertEquals(1000, pilots.maxHp(0));
    }

    @ParameterizedTest
    @CsvSource({"0.289, 900", "0.291, 1000"})
    void aBulletMustTouchTheHitRadius(double passesAt, int hp) {
        int bullet = game.bullets.spawn(fixed(8), fixed(10 + passesAt), fixed(0.1), 100);
        game.bullets.launch(bullet, 0, fixed(0.15), fixed(4));

        game.tickUntil(() -> game.bullets.size() == 0);

        assertEquals(hp, pilots.hp[0]);
    }

    @Test
    void aDiagonalIsNoFasterThanAStraightLine() {
        game.intent(0).set(controls.moveX, Fixed.ONE);
        game.intent(0).set(controls.moveY, Fixed.ONE);

        game.tick(60);

        assertEquals(6, Math.hypot(tiles(pilots.x[0]) - 10, tiles(pilots.y[0]) - 10), 0.01);
    }

    @Test
    void aWallStopsEvenADashAtTheDrawnEdge() {
        game.wall(11, 5, 1, 10);
        game.intent(0).press(controls.dash);

        game.tick(30);

        assertEquals(11 - 0.41, tiles(pilots.x[0]), 0.001);
    }

    @Test
    void aDashCoversThreeTilesAndIsReadyAgainAfterOneAndAHalfSeconds() {
        for (int tick = 0; tick < 90; tick++) {
            game.intent(0).press(controls.dash);
            game.tick(1);
        }
        assertEquals(1, game.count(game.world.events().dash));
        assertEquals(13, tiles(pilots.x[0]), 0.01);

        game.intent(0).press(controls.dash);
        game.tick(1);
        assertEquals(2, game.count(game.world.events().dash));
    }

    @Test
    void neitherAHitNorADashProtects() {
        game.hurt(0, 100);
        game.hurt(0, 100);
        game.intent(0).press(controls.dash);
        game.bullets.spawn(pilots.x[0], pilots.y[0], Fixed.ONE, 100);
        game.tick(1);

        assertTrue(pilots.dashTicks[0] > 0);
        assertEquals(700, pilots.hp[0]);
    }

    @Test
    void touchingAnEnemyDoesNoHarm() {
        game.enemies.cooldownTicks[game.spawn("dummy", 10, 10)] = 1000;

        game.tick(120);

        assertEquals(1000, pilots.hp[0]);
    }

    @Test
    void arrivalGivesOneAndAHalfSecondsOfGrace() {
        game.join(1);

        assertEquals(90, ticksUntilHurt(1));
    }

    @Test
    void aReturningPilotKeepsTheirHealthAndGetsGrace() {
        game.hurt(0, 300);
        game.leave(0);
        game.tick(200);
        game.join(0);

        assertEquals(700, pilots.hp[0]);
        assertEquals(90, ticksUntilHurt(0));
    }

    @Test
    void resumingFromAPauseOrFromCardsGivesGrace() {
        pauseAndResume();
        assertEquals(90, ticksUntilHurt(0));

        pilots.experience[0] = 149;
        game.kill(0, "drone", 12, 10);
        game.pick(0, game.hands.offer[0], 0);
        assertEquals(90, ticksUntilHurt(0));
    }

    @Test
    void pausingOverAndOverGivesGraceOnlyOnceInThirtySeconds() {
        pauseAndResume();
        assertEquals(90, ticksUntilHurt(0));
        game.tick(1700);
        pauseAndResume();
        assertEquals(0, ticksUntilHurt(0));
        game.tick(8);
        pauseAndResume();
        assertEquals(90, ticksUntilHurt(0));
    }

    @Test
    void aPilotWhoIsDownCanDoNothing() {
        game.hurt(0, 5000);
        game.intent(0).set(controls.moveX, Fixed.ONE);
        game.fireOnce(0);

        assertEquals(0, pilots.hp[0]);
        assertEquals(1, game.count(game.world.events().down));
        assertEquals(fixed(10), pilots.x[0]);
        assertEquals(0, game.shots.size());
    }

    @Test
    void bulletsPassThroughAPilotWhoIsAway() {
        game.leave(0);

        game.hurt(0, 100);

        assertEquals(1000, pilots.hp[0]);
    }

    private void pauseAndResume() {
        game.send(0, game.simulation.matchCommands().pause());
        game.send(Command.HOST, game.simulation.matchCommands().resume());
    }

    private int ticksUntilHurt(int pilot) {
        int hp = pilots.hp[pilot];
        int safeTicks = 0;
        for (game.hurt(pilot, 1); pilots.hp[pilot] == hp && safeTicks < 1000; game.hurt(pilot, 1)) {
            safeTicks++;
        }
        return safeTicks;
    }
}
