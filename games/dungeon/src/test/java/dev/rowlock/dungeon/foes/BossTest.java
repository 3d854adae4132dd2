package dev.rowlock.dungeon.foes;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static dev.rowlock.dungeon.Sandbox.tiles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.enemy.BossSpec;
import dev.rowlock.dungeon.enemy.Stance;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BossTest {
    @Test
    void theWardenHasThirtySixThousandHealthAndEachPersonalityHasABoss() {
        var yard = Yard.floor();
        assertEquals(36_000, yard.enemies.hp[yard.spawnBoss("warden", 10, 10)]);
        List<?> personalities = IntStream.range(0, yard.enemies.kinds.size())
                .boxed()
                .flatMap(kind -> yard.enemies.kinds.get(kind).boss().stream())
                .map(boss -> boss.personality().getClass())
                .toList();
        assertEquals(Set.of(BossSpec.Personality.class.getPermittedSubclasses()), Set.copyOf(personalities));
    }

    @Test
    void eachPhaseHasItsOwnEmittersArmourAndMovementAndNoneComesBack() {
        var yard = Yard.floor();
        int warden = yard.spawnBoss("warden", 33, 27);
        assertEquals(13_499, yard.hit(warden, 13_499));
        yard.game.tickUntil(() -> yard.game.bullets.size() > 0);
        assertEquals(24, yard.game.bullets.size());
        yard.game.tick(60);
        assertEquals(Stance.STRAFE, yard.enemies.stance(warden));

        yard.hit(warden, 1);
        yard.think();
        yard.game.bullets.clear();
        yard.game.tickUntil(() -> yard.game.bullets.size() > 0);
        assertEquals(5, yard.game.bullets.size());
        assertEquals(800, yard.hit(warden, 1000), 1);

        int x = yard.enemies.x[warden];
        yard.enemies.hp[warden] = 36_000;
        yard.game.tick(120);
        assertEquals(x, yard.enemies.x[warden]);
        assertEquals(1, yard.game.count(yard.foes.phases.changed));
    }

    @Test
    void waypointsAreFractionsOfTheArena() {
        var yard = Yard.floor(Yard.with(
                "warden/boss/phases/0/movement",
                "{'kind': 'waypoints', 'points': [{'x': 0.25, 'y': 0.5}, {'x': 0.75, 'y': 0.25}, {'x': 1, 'y': 1}]}"));
        yard.lair(20, 20, 40, 36);
        int warden = yard.spawnBoss("warden", 30, 30);
        for (double[] point : new double[][] {{25, 28}, {35, 24}, {38.7, 34.7}, {25, 28}}) {
            int ticks = yard.game.tickUntil(() -> yard.distance(warden, point[0], point[1]) < 0.6);
            assertTrue(ticks < 600);
        }
    }

    @ParameterizedTest
    @CsvSource({"11, 7.5", "7.2, 7.2", "4.8, 4.8", "2, 4.5"})
    void aBossHoldsItsDistanceWithADeadBand(double from, double to) {
        var yard = Yard.floor();
        int warden = yard.spawnBoss("warden", 27 + from, 27);
        yard.game.tick(200);
        assertEquals(to, yard.distance(warden), 0.25);
    }

    @Test
    void aBerserkerMovesAndFiresFasterAsItLosesHealth() {
        int[] volleys = new int[2];
        double[] tiles = new double[2];
        for (int hurt = 0; hurt < 2; hurt++) {
            var yard = Yard.floor(Yard.with("warden/boss/personality/fury", "2"));
            int warden = yard.spawnBoss("warden", 39, 27);
            yard.hit(warden, 9000 * hurt);
            yard.game.tick(130);
            tiles[hurt] = 12 - yard.distance(warden);
            yard.game.tick(1200);
            volleys[hurt] = yard.enemies.volley[warden];
        }
        assertEquals(1.5, tiles[1] / tiles[0], 0.05);
        assertEquals(1.5, (double) volleys[1] / volleys[0], 0.1);
    }

    @Test
    void aKiterLeapsAwayFromAPilotWhoComesNear() {
        var yard = Yard.floor();
        int weaver = yard.spawnBoss("weaver", 32, 27);
        yard.game.tick(16);
        assertEquals(5, yard.distance(weaver));
        yard.game.place(0, 28, 27);
        yard.game.tick(30);
        assertEquals(9, yard.distance(weaver), 0.1);
    }

    @Test
    void aTeleporterAppearsWhereItsMarkerPromised() {
        var yard = Yard.floor();
        int phantom = yard.spawnBoss("phantom", 37, 27);
        yard.game.tickUntil(() -> yard.foes.blinks.size() > 0);
        double x = tiles(yard.foes.blinks.x[0]);
        double y = tiles(yard.foes.blinks.y[0]);
        assertEquals(44, yard.game.tickUntil(() -> yard.distance(phantom) != 10));
        assertEquals(0, yard.distance(phantom, x, y));
        assertEquals(6.5, yard.distance(phantom), 0.01);
    }

    @Test
    void aDuellistSidestepsAPilotWhoAimsAtItAndAnswers() {
        var yard = Yard.floor();
        int fencer = yard.spawnBoss("fencer", 27, 32);
        yard.enemies.cooldownTicks[fencer] = 1000;
        yard.game.tick(16);
        assertEquals(0, yard.distance(fencer, 27, 32));
        yard.game.place(0, 22, 32);
        yard.game.tick(30);
        assertEquals(3, Math.abs(tiles(yard.enemies.y[fencer]) - 32), 0.1);
        assertTrue(yard.enemies.isFiring(fencer));
    }

    @ParameterizedTest
    @ValueSource(strings = {"warden", "weaver", "phantom", "fencer", "stinger"})
    void aBossNeverLeavesItsRoomHoweverItIsDrawnOrShoved(String kind) {
        var yard = Yard.floor();
        yard.lair(20, 20, 36, 34);
        yard.game.wall(22, 22, 1, 1);
        yard.game.wall(33, 31, 1, 1);
        int boss = yard.spawnBoss(kind, 28, 25);
        var random = new SplittableRandom(1);
        double radius = tiles(yard.enemies.radius[boss]);
        double farthest = 0;
        for (int tick = 0; tick < 6000; tick++) {
            if (tick % 200 == 0) {
                yard.game.place(0, random.nextDouble(12, 44), random.nextDouble(12, 42));
                yard.enemies.hp[boss] -= yard.enemies.maxHp[boss] / 31;
                yard.enemies.shoveX[boss] = fixed(random.nextDouble(-0.5, 0.5));
            }
            yard.game.tick(1);
            farthest = Math.max(farthest, Math.abs(tiles(yard.enemies.x[boss]) - 28) + radius - 8);
            farthest = Math.max(farthest, Math.abs(tiles(yard.enemies.y[boss]) - 27) + radius - 7);
        }
        assertEquals(0, farthest);
        assertTrue(yard.enemies.volley[boss] > 10);
    }

    @Test
    void aBossesDeathIsAnnouncedOnce() {
        var yard = Yard.arena();
        yard.kill(yard.spawnBoss("warden", 35, 27));
        yard.game.tick(10);
        assertEquals(1, yard.game.count(yard.game.world.events().bossSlain));
    }
}
