package dev.rowlock.dungeon.height;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.barrage.Strikes;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.math.Fixed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoreyFightTest {
    private static final Content CONTENT = new Edit(Sandbox.QUIET)
            .set("enemies.json", "/enemies/turret", """
                    {'health': 1000, 'radius': 0.5, 'speed': 0, 'circleDistance': 0, 'experience': 0, 'emitters': [
                      {'pattern': {'kind': 'aimed'}, 'volleys': 1, 'intervalSeconds': 1, 'restSeconds': 30,
                       'damage': 100, 'bulletSpeed': 6, 'bulletRadius': 0.1, 'range': 12}]}
                    """)
            .set("enemies.json", "/enemies/runner", """
                    {'health': 1000, 'radius': 0.4, 'speed': 5, 'circleDistance': 1, 'experience': 0,
                     'tactic': 'charger', 'emitters': [
                      {'pattern': {'kind': 'aimed'}, 'volleys': 1, 'intervalSeconds': 1, 'restSeconds': 30,
                       'damage': 1, 'bulletSpeed': 6, 'bulletRadius': 0.1, 'range': 1}]}
                    """)
            .content();

    private final Yard yard = new Yard(CONTENT);
    private final Sandbox game = yard.game;
    private final Land land = yard.land;
    private final Enemies enemies = yard.enemies;

    @Test
    void anEnemyAndAPilotHitEachOtherAcrossStoreys() {
        land.raise(16, 8, 2, 4, Land.STOREY);
        int turret = game.spawn("turret", 16.5, 10);

        game.tick(130);
        game.fireOnce(0);
        game.tick(40);

        assertEquals(900, yard.pilots.hp[0]);
        assertEquals(940, enemies.hp[turret]);
    }

    @Test
    void aPlatformBlocksSightAndShotsBothWays() {
        land.platform(8, 8, 10, 4, Land.STOREY);
        int turret = game.spawn("turret", 14, 10);
        enemies.z[turret] = Land.STOREY;
        int diving = game.bullets.spawn(fixed(14), fixed(10), fixed(0.1), 100);
        game.bullets.launch(diving, Fixed.HALF_TURN, fixed(0.1), fixed(12));
        game.bullets.pitch(diving, Land.STOREY, fixed(-0.4));

        game.fireOnce(0);
        game.tick(130);

        assertEquals(Pilots.NOBODY, enemies.target[turret]);
        assertEquals(1000, yard.pilots.hp[0]);
        assertEquals(1000, enemies.hp[turret]);
    }

    @ParameterizedTest
    @CsvSource({"0.8, 800", "1.6, 1000"})
    void aJumpDodgesNeitherBulletsNorStrikesButAStoreyDoes(double z, int hp) {
        Strikes strikes = game.world.foes().strikes;
        int strike = strikes.add();
        strikes.x[strike] = strikes.y[strike] = fixed(10);
        strikes.radius[strike] = Fixed.ONE;
        strikes.damage[strike] = 100;
        yard.pilots.z[0] = fixed(z);

        game.hurt(0, 100);

        assertEquals(hp, yard.pilots.hp[0]);
    }

    @Test
    void aStrikeIsMarkedOnItsQuarrysStorey() {
        land.platform(8, 8, 4, 4, Land.STOREY);
        yard.pilots.z[0] = Land.STOREY;
        game.spawn("mortar", 19, 10);
        Strikes strikes = game.world.foes().strikes;

        game.tickUntil(() -> strikes.size() > 0);

        assertEquals(Land.STOREY, strikes.z[0]);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 0.5, 0.75})
    void enemiesOfEverySizeReachAPlatformByItsRamp(double radius) {
        land.platform(8, 8, 8, 4, Land.STOREY);
        land.ramp(16, 9, 4, 2, 0, -1, 0);
        yard.pilots.z[0] = Land.STOREY;
        int runner = game.spawn("runner", 10, 10);
        enemies.radius[runner] = fixed(radius);

        game.tick(6 * 60);

        assertEquals(Land.STOREY, enemies.z[runner]);
        assertTrue(enemies.distanceSquared(runner, fixed(10), fixed(10)) < Fixed.square(fixed(1.5)));
    }

    @Test
    void anEnemyDropsFromALedgeAndGoesRoundLava() {
        land.raise(18, 8, 4, 4, Land.LEDGE);
        land.lava(13, 6, 2, 8);
        int runner = game.spawn("runner", 20, 10);

        game.tickUntil(() -> {
            assertNotEquals(Land.LAVA, land.materialUnder(enemies.x[runner], enemies.y[runner], enemies.z[runner]));
            return enemies.distanceSquared(runner, fixed(10), fixed(10)) < Fixed.square(fixed(1.5));
        });

        assertEquals(0, enemies.z[runner]);
    }
}
