package dev.rowlock.dungeon.arsenal;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static dev.rowlock.dungeon.Sandbox.tiles;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.math.Fixed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WeaponTest {
    /** Shots cover more than three tiles a tick. */
    private static final Content FAST_SHOTS = new Edit(Sandbox.QUIET)
            .set("weapons.json", "/weapons/pulse/behaviour/speed", "200")
            .content();

    @Test
    void theBaseShotDoesSixtyAboutFourPointThreeTimesASecond() {
        var game = new Sandbox(1);
        int dummy = game.spawn("dummy", 14, 10);
        game.intent(0).set(game.world.controls().fire, true);
        game.tick(600);
        game.intent(0).release();
        game.tick(60);

        assertEquals(43, game.count(game.world.events().shot));
        assertEquals(43, game.count(game.world.events().hit));
        assertEquals(43 * 60, game.enemies.maxHp[dummy] - game.enemies.hp[dummy]);
    }

    @Test
    void aShotLeavesFromTheDrawnEdgeAlongTheAim() {
        var game = new Sandbox(1);
        game.intent(0).set(game.world.controls().aim, Fixed.QUARTER_TURN);

        game.fireOnce(0);

        assertEquals(fixed(10), game.shots.x[0]);
        assertEquals(10.41, tiles(game.shots.y[0] - game.shots.vy[0]), 0.001);
    }

    @Test
    void aShotWhoseMuzzleIsInAWallStartsAtThePilotsCentre() {
        var game = new Sandbox(
                new Edit(Sandbox.QUIET)
                        .set("weapons.json", "/weapons/pulse/behaviour/speed", "6")
                        .content(),
                1);
        game.wall(11, 5, 1, 10);
        game.place(0, 10.58, 10);

        game.fireOnce(0);

        assertEquals(1, game.shots.size());
        assertEquals(fixed(10.58), game.shots.x[0] - game.shots.vx[0]);
    }

    @Test
    void aFastShotCannotSkipABodyAndHitsOnlyTheNearest() {
        var game = new Sandbox(FAST_SHOTS, 1);
        int far = game.spawn("dummy", 13, 10);
        int near = game.spawn("dummy", 11.8, 10);

        game.fireOnce(0);

        assertEquals(100_000 - 60, game.enemies.hp[near]);
        assertEquals(100_000, game.enemies.hp[far]);
    }

    @Test
    void aFastShotCannotSkipAWall() {
        var game = new Sandbox(FAST_SHOTS, 1);
        game.wall(11, 5, 1, 10);
        int dummy = game.spawn("dummy", 13, 10);

        game.fireOnce(0);

        assertEquals(0, game.shots.size());
        assertEquals(100_000, game.enemies.hp[dummy]);
    }

    @ParameterizedTest
    @CsvSource({"23.5, 1", "24.5, 0"})
    void aShotIsSpentAtItsRange(double targetX, int hits) {
        var game = new Sandbox(1);
        game.spawn("dummy", targetX, 10);

        game.fireOnce(0);
        game.tickUntil(() -> game.shots.size() == 0);

        assertEquals(hits, game.count(game.world.events().hit));
    }

    @Test
    void twoShotsInOneTickKillOnceAndTheSpareFliesOn() {
        var game = new Sandbox(1);
        game.give(0, "doubleshot");
        game.enemies.hp[game.spawn("dummy", 11.2, 10)] = 1;

        game.fireOnce(0);

        assertEquals(1, game.count(game.world.events().kill));
        assertEquals(1, game.pilots.kills[0]);
        assertEquals(0, game.enemies.size());
        assertEquals(1, game.shots.size());
    }
}
