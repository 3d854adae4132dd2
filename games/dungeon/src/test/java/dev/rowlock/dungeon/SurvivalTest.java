package dev.rowlock.dungeon;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.survival.Run;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SurvivalTest {
    private static final int MINUTE = 3600;

    @Test
    void theGameIsFoundByItsIdAndOffersSurvival() {
        Game<?> found = ServiceLoader.load(Game.class).findFirst().orElseThrow();

        assertEquals("dungeon", found.id());
        assertEquals("survival", Setup.of(found, 1).options().get("mode"));
    }

    @Test
    void theRunEndsOnlyWhenAllAreDownAndANewOneStartsFiveSecondsLater() {
        var game = new Sandbox(2);
        Run run = game.world.survival().orElseThrow().run;
        game.give(0, "sniper");
        game.kill(0, "drone", 14, 10);
        game.spawn("dummy", 30, 30);
        game.hurt(0, 1000);
        game.tick(60);
        assertFalse(run.isOver());
        int era = game.simulation.roster().era(0);

        game.hurt(1, 1000);
        game.tick(1);
        assertEquals(300, game.tickUntil(() -> run.number.get() == 2));
        game.tick(1);

        assertEquals(1, game.count(game.world.events().runEnded));
        assertEquals(2, game.count(game.world.events().runStarted));
        assertArrayEquals(new int[] {1000, 1000, 0}, Arrays.copyOf(game.pilots.hp, 3));
        assertEquals(0, game.pilots.experience[0]);
        assertEquals(Fixed.ONE, game.pilots.stats.get(0, Stat.DAMAGE));
        assertEquals(0, game.enemies.size());
        assertEquals(era + 1, game.simulation.roster().era(0));
    }

    @Test
    void aPilotWhoIsAwayNeitherKeepsARunAliveNorBringsOldGainsToTheNext() {
        var game = new Sandbox(2);
        game.give(1, "sniper");
        game.leave(1);
        game.hurt(0, 1000);

        game.tickUntil(() -> game.world.survival().orElseThrow().run.number.get() == 2);
        game.join(1);

        assertEquals(0, game.hands.held.size(1));
        assertTrue(game.pilots.isAlive(1));
    }

    @Test
    void aRunWaitsWhileNobodyIsPresent() {
        var game = new Sandbox(Sandbox.BUILT_IN, 0);

        game.tick(600);

        assertEquals(0, game.world.survival().orElseThrow().run.ticks.get());
        assertEquals(1, game.world.survival().orElseThrow().run.number.get());
        assertEquals(0, game.enemies.size());
    }

    @Test
    void laterWavesAreTougherAndALargerPartyDrawsMore() {
        Content content = new Edit(Sandbox.QUIET)
                .set("survival.json", "/warmUpSeconds", "0")
                .set("survival.json", "/waves/0/enemiesPerSecond", "0.6")
                .set("survival.json", "/waves/0/enemies", "{'dummy': 1}")
                .content();
        var solo = new Sandbox(content, 1);
        var six = new Sandbox(content, 6);

        solo.tick(MINUTE + 120);
        six.tick(MINUTE + 120);

        int newest = solo.enemies.size() - 1;
        assertEquals(37, solo.enemies.size());
        assertEquals(4 * 37, six.enemies.size());
        assertEquals(3, solo.count(solo.world.events().wave));
        assertEquals(100_000, solo.enemies.hp[0]);
        assertEquals(100_000 * 1.13 * 1.13, solo.enemies.hp[newest], 5);
        assertEquals(fixed(1.06 * 1.06), solo.enemies.power[newest], 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 6})
    void inAnArenaFullOfPillarsEveryoneArrivesOnOpenFloor(int blocksAcross) {
        Content content = new Edit(Sandbox.QUIET)
                .set("survival.json", "/arena", "{'blocksAcross': " + blocksAcross + ", 'pillarChance': 1}")
                .set("survival.json", "/waves", "[{'enemiesPerSecond': 60, 'enemies': {'dummy': 1}}]")
                .set("enemies.json", "/enemies/dummy/radius", "1.5")
                .set("pilot.json", "/drawnRadius", "1")
                .content();
        var match = new BotMatch(content, 1, 8);
        Pilots pilots = match.world.pilots();
        Enemies enemies = match.world.enemies();
        for (int pilot = 0; pilot < 8; pilot++) {
            assertTrue(match.world.map().fits(pilots.x[pilot], pilots.y[pilot], Fixed.ONE));
        }

        for (int tick = 0; tick < 60; tick++) {
            match.step();
        }

        assertEquals(200, enemies.size());
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            assertTrue(match.world.map().fits(enemies.x[enemy], enemies.y[enemy], enemies.radius[enemy]));
        }
    }

    @Test
    void aBossComesEveryThreeMinutesFromOutOfSightAndTheWardenIsFirst() {
        var game = new Sandbox(1);
        Enemies enemies = game.enemies;

        assertEquals(3 * MINUTE, game.tickUntil(() -> enemies.size() > 0));
        assertEquals("warden", enemies.kinds.ids().get(enemies.kind[0]));
        assertEquals(36_000, enemies.hp[0]);
        assertTrue(game.pilots.distanceSquared(0, enemies.x[0], enemies.y[0]) > Fixed.square(fixed(12.9)));
        enemies.clear();

        assertEquals(3 * MINUTE, game.tickUntil(() -> enemies.size() > 0));
        assertEquals("weaver", enemies.kinds.ids().get(enemies.kind[0]));
        assertEquals(2 * 48_000, enemies.hp[0]);
        assertEquals(2, game.count(game.world.events().bossArrived));
    }

    @Test
    void killingABossRaisesTheFallen() {
        var game = new Sandbox(2);
        game.hurt(1, 1000);
        game.tickUntil(() -> game.enemies.size() > 0);

        game.slay(0, 0);

        assertEquals(1000, game.pilots.hp[1]);
        assertEquals(1, game.world.survival().orElseThrow().run.bossesSlain.get());
        assertEquals(1, game.count(game.world.events().bossSlain));
    }

    @Test
    void aPatchThatChangesTheTimeBetweenBossesSendsNoFloodOfThem() {
        var game = new Sandbox(withBossEvery(2), 1);
        game.pilots.graceTicks[0] = 100_000;
        game.tick(130);

        game.send(Command.HOST, game.simulation.patchCommand(withBossEvery(10)));
        game.tick(460);
        assertEquals(
                1,
                game.simulation.world().survival().orElseThrow().run.bossesMet.get());

        game.send(Command.HOST, game.simulation.patchCommand(withBossEvery(1)));
        game.tick(5);
        assertEquals(
                2,
                game.simulation.world().survival().orElseThrow().run.bossesMet.get());
    }

    @Test
    void noEnemyComesUntilAPilotStirsOrTwentySecondsPass() {
        var idle = new Sandbox(Sandbox.BUILT_IN, 1);
        assertEquals(21.5, idle.tickUntil(() -> idle.enemies.size() > 0) / 60.0, 0.2);

        var eager = new Sandbox(Sandbox.BUILT_IN, 1);
        eager.fireOnce(0);
        assertEquals(1.5, eager.tickUntil(() -> eager.enemies.size() > 0) / 60.0, 0.2);
    }

    private static Content withBossEvery(int seconds) {
        return new Edit(Sandbox.QUIET)
                .set("survival.json", "/bosses/everySeconds", Integer.toString(seconds))
                .content();
    }
}
