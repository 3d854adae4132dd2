package dev.rowlock.dungeon.foes;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static dev.rowlock.dungeon.Sandbox.tiles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.barrage.Bullets;
import dev.rowlock.dungeon.enemy.Lures;
import dev.rowlock.dungeon.enemy.Stance;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MindTest {
    @Test
    void onAFloorAnEnemyIdlesUntilItNoticesAPilotFromFartherInACavern() {
        var yard = Yard.floor();
        int drone = yard.spawn("drone", 40, 27);
        yard.game.tick(120);
        assertEquals(Stance.IDLE, yard.enemies.stance(drone));
        assertEquals(13, yard.distance(drone));

        yard.stage.noticeFactor.set(fixed(1.5));
        yard.think();
        assertEquals(Stance.CHASE, yard.enemies.stance(drone));
        assertEquals(fixed(13.5), yard.foes.noticeRange(yard.kind("drone")));
    }

    @Test
    void aWallHidesAPilotUntilTheEnemyIsHurtAndThenItsPackWakesToo() {
        var yard = Yard.floor();
        yard.game.wall(29, 20, 1, 14);
        int hurt = yard.spawn("drone", 32, 27);
        int near = yard.spawn("drone", 34, 27);
        int far = yard.spawn("drone", 42, 27);
        yard.game.tick(60);
        assertEquals(Stance.IDLE, yard.enemies.stance(hurt));

        yard.hit(hurt, 1);
        yard.think();
        assertEquals(
                List.of(Stance.CHASE, Stance.CHASE, Stance.IDLE),
                Stream.of(hurt, near, far).map(yard.enemies::stance).toList());
    }

    @Test
    void inTheArenaEnemiesAlwaysHuntAndOnAFloorTheyGiveUpFarAway() {
        var arena = Yard.arena();
        var floor = Yard.floor();
        for (Yard yard : List.of(arena, floor)) {
            yard.spawn("sentry", 24, 27);
            yard.think();
            yard.game.place(0, 51, 51);
            yard.game.tick(180);
        }
        assertEquals(Stance.CHASE, arena.enemies.stance(0));
        assertEquals(Stance.IDLE, floor.enemies.stance(0));
    }

    @Test
    void aDormantEnemySleepsThroughAnAlarmAndWakesWhenAPilotIsNear() {
        var yard = Yard.floor();
        int sentry = yard.spawn("sentry", 33, 27);
        int drone = yard.spawn("drone", 33, 29);
        yard.game.tick(30);
        assertTrue(yard.enemies.stance(drone).isAwake());
        assertEquals(Stance.DORMANT, yard.enemies.stance(sentry));

        yard.game.place(0, 29.5, 27);
        yard.think();
        assertTrue(yard.enemies.stance(sentry).isAwake());
    }

    @ParameterizedTest
    @CsvSource({"chase, -2.6, 0", "attack, 0, 0", "strafe, 0, 20", "flank, -1, 20", "retreat, 2.6, 0", "flee, 3.4, 0"})
    void anEnemyPlaysItsAuthoredOpenerFirstAndOnlyOnce(String stance, double tilesGained, double degreesRound) {
        var yard = Yard.floor(Yard.with("drone/opener", "{'stance': '" + stance + "', 'seconds': 1.2}"));
        int drone = yard.spawn("drone", 34, 27);
        yard.game.tickUntil(() -> yard.enemies.stance(drone).isAwake());

        yard.game.tick(59);
        assertEquals(stance, yard.enemies.stance(drone).name().toLowerCase(Locale.ROOT));
        assertEquals(7 + tilesGained, yard.distance(drone), 0.3);
        assertEquals(degreesRound, Math.abs(yard.degrees(drone)), 2);
        assertEquals(stance.equals("flee") ? 0 : 1, yard.game.count(yard.game.world.events().volley));

        yard.game.tick(600);
        assertEquals(4, yard.distance(drone), 0.4);
    }

    @Test
    void theBuiltInEnemiesTakeAllNineStances() {
        var yard = Yard.floor();
        List<String> kinds = List.of("drone", "gunner", "stalker", "lookout", "sentry");
        kinds.forEach(kind -> yard.spawn(kind, 34, 23 + 2 * kinds.indexOf(kind)));
        var seen = EnumSet.noneOf(Stance.class);
        for (int tick = 0; tick < 600; tick++) {
            IntStream.range(0, kinds.size()).forEach(enemy -> seen.add(yard.enemies.stance(enemy)));
            yard.enemies.hp[3] = tick == 300 ? 10 : yard.enemies.hp[3];
            yard.game.tick(1);
        }
        assertEquals(EnumSet.allOf(Stance.class), seen);
    }

    @Test
    void skirmishersTakeSlotsAroundATargetWithinEight() {
        var yard = Yard.arena();
        IntStream.range(0, 12).forEach(i -> yard.spawnDisarmed("drone", 40 + i % 3, 25 + i / 3));
        yard.game.tickUntil(() -> yard.enemies.slot[0] != 0);
        assertEquals(7.8, yard.distance(0), 0.3);

        yard.game.tick(900);
        double[] degrees =
                IntStream.range(0, 12).mapToDouble(yard::degrees).sorted().toArray();
        for (int enemy = 0; enemy < 12; enemy++) {
            assertEquals(Stance.SURROUND, yard.enemies.stance(enemy));
            assertEquals(4, yard.distance(enemy), 0.2);
            assertEquals(degrees[0] + 30 * enemy, degrees[enemy], 4);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stinger", "pulsar", "bulwark"})
    void chargersAndShieldBearersComeStraight(String kind) {
        var yard = Yard.arena();
        int enemy = yard.spawnDisarmed(kind, 36, 36);
        yard.game.tickUntil(() -> {
            assertEquals(45, yard.degrees(enemy), 0.5);
            return yard.enemies.stance(enemy) == Stance.ATTACK;
        });
        assertTrue(yard.distance(enemy) <= tiles(yard.enemies.spec(enemy).circleDistance()));
    }

    @Test
    void rangedOnesBackOffInsideFiftyFivePercentOfTheirRange() {
        var yard = Yard.arena();
        int inside = yard.spawnDisarmed("lancer", 27 + 0.54 * 12, 27);
        int outside = yard.spawnDisarmed("lancer", 27 - 0.56 * 12, 27);
        yard.think();
        assertEquals(Stance.RETREAT, yard.enemies.stance(inside));
        assertEquals(Stance.STRAFE, yard.enemies.stance(outside));
        yard.game.tick(30);
        assertTrue(yard.distance(inside) > 0.55 * 12);
    }

    @Test
    void aLureInReachDrawsEnemiesAndTheirFireUntilItIsGone() {
        var yard = Yard.arena();
        Lures lures = yard.game.world.core().lures;
        int stinger = yard.spawn("stinger", 35, 27);
        int far = yard.spawn("pulsar", 10, 27);
        for (int tick = 0; tick < 120; tick++) {
            lures.x[0] = fixed(35);
            lures.y[0] = fixed(35);
            lures.reach[0] = fixed(9);
            yard.game.tick(1);
        }
        assertTrue(yard.distance(stinger, 35, 35) < 3);
        assertEquals(fixed(27), yard.enemies.y[far], fixed(0.1));
        Bullets bullets = yard.game.bullets;
        assertEquals(
                Sandbox.degrees(fixed(35) - yard.enemies.x[stinger], fixed(35) - yard.enemies.y[stinger]),
                Sandbox.degrees(bullets.vx[0], bullets.vy[0]),
                2);

        lures.reach[0] = 0;
        yard.game.tick(180);
        assertTrue(yard.distance(stinger) < 3);
    }

    @Test
    void aShoveCarriesEvenASleeperFiveTimesItsFirstStepAndNeverIntoAWall() {
        var yard = Yard.floor();
        yard.game.wall(46, 10, 1, 1);
        int free = yard.spawn("drone", 45, 5);
        int walled = yard.spawn("drone", 45, 10.5);
        yard.enemies.shoveX[free] = fixed(-0.4);
        yard.enemies.shoveX[walled] = fixed(0.4);
        yard.game.tick(60);
        assertEquals(43, tiles(yard.enemies.x[free]), 0.01);
        assertEquals(45.65, tiles(yard.enemies.x[walled]), 0.01);
        assertEquals(0, yard.enemies.shoveX[free]);
    }

    @ParameterizedTest
    @CsvSource({"0, 1.6, 1", "0.5, 0.8, 1", "1, 0, 0"})
    void slownessTakesItsShareOfSpeedAndAFrozenEnemyDoesNotFire(double slowness, double tiles, int volleys) {
        var yard = Yard.arena();
        int pulsar = yard.spawn("pulsar", 37, 27);
        yard.game.tickUntil(() -> yard.enemies.vx[pulsar] != 0);
        double before = yard.distance(pulsar);
        for (int tick = 0; tick < 60; tick++) {
            yard.enemies.slowness[pulsar] = fixed(slowness);
            yard.game.tick(1);
        }
        assertEquals(tiles, before - yard.distance(pulsar), 0.02);
        assertEquals(volleys, yard.enemies.volley[pulsar]);
    }
}
