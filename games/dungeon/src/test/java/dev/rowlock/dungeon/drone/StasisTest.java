package dev.rowlock.dungeon.drone;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.math.Fixed;
import java.util.List;
import org.junit.jupiter.api.Test;

class StasisTest {
    private static final Content ENDLESS_WEB = new Edit(Sandbox.QUIET)
            .set("drones.json", "/drones/web/seconds", "60")
            .set("drones.json", "/drones/web/hits", "10000")
            .set("drones.json", "/drones/web/web/perSecond", "10")
            .content();

    @Test
    void aWebDroneSlowsAndThenFreezesTheEnemiesAroundIt() {
        var game = new Sandbox(1);
        int near = game.spawn("dummy", 15, 12);
        int far = game.spawn("dummy", 15, 16);
        DroneTest.launch(game, 0, "web");
        game.tick(45);
        assertTrue(game.enemies.slowness[near] > 0 && game.enemies.slowness[near] < Fixed.ONE);

        assertTrue(game.tickUntil(() -> game.enemies.slowness[near] == Fixed.ONE) < 60);
        assertEquals(0, game.enemies.slowness[far]);
        assertEquals(90, 1 + game.tickUntil(() -> game.enemies.slowness[near] < Fixed.ONE));
    }

    @Test
    void aFrozenEnemyNeitherMovesNorFires() {
        var game = new Sandbox(ENDLESS_WEB, 1);
        int enemy = game.spawn("drone", 15, 12);
        DroneTest.launch(game, 0, "web");
        game.tickUntil(() -> game.enemies.slowness[enemy] == Fixed.ONE);
        List<Integer> before = List.of(game.enemies.x[enemy], game.enemies.y[enemy], game.enemies.volley[enemy]);
        game.tick(85);

        assertEquals(before, List.of(game.enemies.x[enemy], game.enemies.y[enemy], game.enemies.volley[enemy]));
    }

    @Test
    void theStasisWebCardMakesHitsSlowAndFreezeAndTheWebWearsOff() {
        var game = new Sandbox(1);
        int enemy = game.spawn("dummy", 14, 10);
        game.intent(0).set(game.world.controls().fire, true);
        game.tick(60);
        assertEquals(0, game.enemies.slowness[enemy]);

        game.give(0, "stasisWeb");
        assertTrue(game.tickUntil(() -> game.enemies.slowness[enemy] == Fixed.ONE) < 120);

        game.intent(0).set(game.world.controls().fire, false);
        assertTrue(game.tickUntil(() -> game.enemies.slowness[enemy] == 0) < 4 * 60);
    }

    @Test
    void noWebKeepsAnEnemyFrozenForMoreThanAThirdOfTheTimeOrABossForASeventh() {
        var game = new Sandbox(ENDLESS_WEB, 1);
        int enemy = game.spawn("dummy", 15, 12);
        int boss = game.spawn("dummy", 15, 8);
        game.enemies.boss[boss] = 1;
        DroneTest.launch(game, 0, "web");
        int[] frozenTicks = new int[2];
        for (int tick = 0; tick < 2700; tick++) {
            game.tick(1);
            frozenTicks[enemy] += game.enemies.slowness[enemy] / Fixed.ONE;
            frozenTicks[boss] += game.enemies.slowness[boss] / Fixed.ONE;
        }

        assertTrue(frozenTicks[enemy] > 2700 / 4 && frozenTicks[enemy] <= 2700 / 3, "" + frozenTicks[enemy]);
        assertTrue(frozenTicks[boss] > 0 && frozenTicks[boss] <= 2700 / 7, "" + frozenTicks[boss]);
    }
}
