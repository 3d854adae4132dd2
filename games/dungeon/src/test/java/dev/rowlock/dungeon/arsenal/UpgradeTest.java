package dev.rowlock.dungeon.arsenal;

import static dev.rowlock.dungeon.Sandbox.degrees;
import static dev.rowlock.dungeon.Sandbox.tiles;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.poison.Doses;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.sim.math.Fixed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UpgradeTest {
    private final Sandbox game = new Sandbox(2);
    private final Pilots pilots = game.pilots;
    private final Shots shots = game.shots;

    @ParameterizedTest
    @CsvSource({
        "leech,                     1, 63", // 60 x 1.05
        "spread,                    3, 57", // 60 x (1.05 - 0.1)
        "doubleshot,                2, 33", // 60 x (1.05 - 0.5)
        "glassCannon,               1, 123", // 60 x (1.05 + 1)
        "sniper,                    1, 126", // 60 x 1.05 x 2
        "sniper glassCannon spread, 3, 246", // 60 x (1.15 + 1 - 0.1) x 2
        "spread glassCannon sniper, 3, 246",
        "doubleshot doubleshot spread spread, 15, 6" // the sum is 0, so the floor of 0.1 applies
    })
    void damageIsTheBaseTimesTheSumTimesTheProduct(String upgrades, int count, int damage) {
        game.give(0, upgrades.split(" ", -1));

        game.fireOnce(0);

        assertEquals(count, shots.size());
        assertEquals(damage, shots.damage[0]);
    }

    @Test
    void spreadFansItsPelletsAboutTheAim() {
        game.give(0, "spread");

        game.fireOnce(0);

        assertArrayEquals(new double[] {-9, 0, 9}, headings(), 0.05);
    }

    @Test
    void doubleshotFiresSideBySideFromTheDrawnEdge() {
        game.give(0, "doubleshot");

        game.fireOnce(0);

        assertArrayEquals(new double[] {0, 0}, headings(), 0);
        assertEquals(20, tiles(shots.y[0] + shots.y[1]), 0.001);
        assertNotEquals(shots.y[0], shots.y[1]);
        assertEquals(0.41, Math.hypot(tiles(shots.x[0] - shots.vx[0]) - 10, tiles(shots.y[0]) - 10), 0.001);
    }

    @Test
    void glassCannonHalvesLevelledHealthEachTime() {
        pilots.level[0] = 3;

        game.give(0, "glassCannon");
        assertEquals(600, pilots.maxHp(0));
        game.give(0, "glassCannon");

        assertEquals(300, pilots.maxHp(0));
        assertEquals(300, pilots.hp[0]);
    }

    @Test
    void sniperShotsFlyFaster() {
        game.give(0, "sniper");

        game.fireOnce(0);

        assertEquals(18 * 1.6, 60 * tiles(shots.vx[0]), 0.01);
    }

    @Test
    void dosesOfPoisonStackAndRunOutSeparately() {
        game.give(0, "poison");
        int dummy = game.spawn("dummy", 11.2, 10);
        Doses doses = game.world.arsenal().doses;

        game.fireOnce(0);
        game.tick(59);
        game.fireOnce(0);

        assertEquals(2, doses.size());
        assertEquals(120, game.tickUntil(() -> doses.size() == 1));
        assertEquals(60, game.tickUntil(() -> doses.size() == 0));
        assertEquals(2 * (63 + 32), 100_000 - game.enemies.hp[dummy]);
    }

    @Test
    void aKillByPoisonScoresForThePoisoner() {
        game.give(1, "poison", "leech");
        game.hurt(1, 100);
        game.enemies.hp[game.spawn("dummy", 13, 12)] = 70;

        game.fireOnce(1);
        game.tickUntil(() -> game.enemies.size() == 0);

        assertEquals(1, game.count(game.world.events().hit));
        assertArrayEquals(new int[] {0, 1}, Arrays.copyOf(pilots.kills, 2));
        assertEquals(10, pilots.experience[1]);
        assertEquals(908, pilots.hp[1]);
    }

    @Test
    void aSplitShotBearsTwoChildrenPastItsTargetThatSplitNoFurther() {
        game.give(0, "splitShot");
        game.spawn("dummy", 14, 10);
        int behind = game.spawn("dummy", 16.6, 12);

        game.fireOnce(0);
        game.tickUntil(() -> game.count(game.world.events().hit) == 1);
        assertArrayEquals(new double[] {-45, 45}, headings(), 0.05);
        assertTrue(tiles(shots.x[0]) > 14.5 && tiles(shots.x[1]) > 14.5);
        game.tickUntil(() -> game.count(game.world.events().hit) == 2);

        assertEquals(100_000 - 38, game.enemies.hp[behind]);
        assertEquals(1, shots.size());
    }

    @Test
    void childrenAreNotBornInsideAWall() {
        game.give(0, "splitShot");
        game.wall(15, 5, 1, 10);
        game.spawn("dummy", 14.5, 10);

        game.fireOnce(0);
        game.tickUntil(() -> game.count(game.world.events().hit) == 1);

        assertEquals(0, shots.size());
    }

    @Test
    void leechHealsOnlyALivingKillerAndNeverPastFullHealth() {
        game.give(0, "leech");
        game.give(1, "leech");
        game.hurt(0, 12);
        game.hurt(1, 1000);

        game.kill(1, "drone", 14, 10);
        assertArrayEquals(new int[] {988, 0}, Arrays.copyOf(pilots.hp, 2));
        game.kill(0, "drone", 14, 10);
        assertEquals(996, pilots.hp[0]);
        game.kill(0, "drone", 14, 10);
        assertEquals(1000, pilots.hp[0]);
    }

    @Test
    void theOtherCardsRaiseHealthSpeedAndRateOfFire() {
        game.give(0, "plating", "thrusters", "rapidFire");

        game.fireOnce(0);

        assertEquals(1250, pilots.hp[0]);
        assertEquals(6 * 1.12, 60 * tiles(pilots.stride(0)), 0.01);
        assertEquals(11, game.world.arsenal().guns.grips.cooldownTicks[0]);
    }

    @Test
    void deflectorLessensHarmAndMenderHealsEachSecond() {
        game.give(0, "deflector");
        game.give(1, "mender");
        game.hurt(0, 100);
        game.hurt(1, 100);
        int hurt = pilots.hp[1];
        game.tick(120);
        assertEquals(920, pilots.hp[0]);
        assertEquals(hurt + 2 * pilots.stats.count(1, Stat.REGENERATION), pilots.hp[1]);
        assertTrue(pilots.hp[1] > hurt);
    }

    @Test
    void executionerHitsHarderOnlyBelowHalfHealth() {
        game.give(0, "executioner");
        int dummy = game.spawn("dummy", 11.2, 10);
        game.enemies.hp[dummy] = 50_000;
        game.fireOnce(0);
        assertEquals(50_000 - 63, game.enemies.hp[dummy]);
        game.tick(30);
        game.fireOnce(0);
        assertEquals(50_000 - 63 - 107, game.enemies.hp[dummy]);
    }

    @Test
    void anotherFeatureHearsOfEachHitWithWhatGotThrough() {
        var heard = new ArrayList<List<Integer>>();
        game.world.arsenal().onHit((pilot, enemy, damage) -> heard.add(List.of(pilot, enemy, damage)));
        int dummy = game.spawn("dummy", 11.2, 12);
        game.enemies.armour[dummy] = Fixed.HALF;
        game.fireOnce(1);
        assertEquals(List.of(List.of(1, dummy, 30)), heard);
    }

    private double[] headings() {
        return IntStream.range(0, shots.size())
                .mapToDouble(shot -> degrees(shots.vx[shot], shots.vy[shot]))
                .sorted()
                .toArray();
    }
}
