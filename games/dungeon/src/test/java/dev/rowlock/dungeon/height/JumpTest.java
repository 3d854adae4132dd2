package dev.rowlock.dungeon.height;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.Screen;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.sim.scene.Subject;
import dev.rowlock.sim.steering.Key;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JumpTest {
    private final Yard yard = new Yard();
    private final Sandbox game = yard.game;
    private final Land land = yard.land;

    @Test
    void withGravityFortyAndSpeedEightAJumpPeaksAtPointEightAndLastsPointFourSeconds() {
        yard.jump();
        int start = game.world.tick();

        assertEquals(0.8, yard.peak(), 0.01);
        assertEquals(24, game.world.tick() - start, 1);
    }

    @ParameterizedTest
    @CsvSource({"6, 1", "7, 0"})
    void aPilotCanStillJumpATenthOfASecondAfterALedge(int ticksInTheAir, int jumps) {
        land.raise(8, 8, 3, 4, Land.STOREY);
        yard.walkEast(1);
        game.tickUntil(() -> !yard.stands());
        game.tick(ticksInTheAir - 2);

        yard.jump();
        game.tick(60);

        assertEquals(jumps, game.count(yard.height.jumped));
    }

    @ParameterizedTest
    @CsvSource({"6, 2", "7, 1"})
    void aPressATenthOfASecondBeforeLandingJumpsOnLanding(int ticksEarly, int jumps) {
        yard.jump();
        int flightTicks = game.tickUntil(yard::stands);
        yard.jump();
        game.tick(flightTicks - ticksEarly - 1);

        yard.jump();
        game.tick(60);

        assertEquals(1 + jumps, game.count(yard.height.jumped));
    }

    @Test
    void aPinnedPilotCannotJump() {
        yard.pilots.conditions.pinnedTicks[0] = 30;

        yard.jump();

        assertTrue(yard.stands());
    }

    @Test
    void aPilotWalksUpAndDownStepsOfPointFourWithoutLeavingTheGround() {
        land.raise(11, 8, 3, 4, fixed(0.4));
        land.raise(12, 8, 1, 4, 2 * fixed(0.4));

        yard.walkEast(25);
        assertEquals(0.8, yard.z(), 0.001);
        yard.walkEast(25);

        assertEquals(0, yard.z());
        assertEquals(0, game.count(yard.height.landed));
    }

    @Test
    void aLedgeTakesAJumpAndNoJumpClimbsAStorey() {
        land.raise(12, 8, 6, 4, fixed(0.41));
        land.raise(15, 8, 3, 4, fixed(0.41) + Land.STOREY);

        yard.walkEast(60);
        assertEquals(12 - 0.41, yard.x(), 0.01);
        for (int attempt = 0; attempt < 3; attempt++) {
            yard.jump();
            yard.walkEast(40);
        }

        assertEquals(15 - 0.41, yard.x(), 0.01);
        assertEquals(0.41, yard.z(), 0.001);
    }

    @Test
    void aPadLaunchesAtSeventeen() {
        land.pad(10, 10, 0);

        game.tick(1);

        assertEquals(17, 60 * Sandbox.tiles(yard.pilots.vz[0]), 0.01);
        game.place(0, 12, 10);
        assertEquals(17 * 17 / 80.0, yard.peak(), 0.01);
    }

    @Test
    void lavaBurnsFourTimesASecondAndCanBeWalkedOutOf() {
        land.lava(8, 8, 3, 4);

        game.tick(60);
        assertEquals(1000 - 4 * 40, yard.pilots.hp[0]);
        yard.walkEast(30);

        assertEquals(0, yard.z());
    }

    @Test
    void aJumpClearsTwoTilesOfLava() {
        land.lava(11, 8, 2, 4);

        yard.walkEast(7);
        yard.jump();
        yard.walkEast(40);

        assertEquals(1000, yard.pilots.hp[0]);
    }

    @Test
    void aPilotWalksUnderThreePlatformsOnOneTileAndStandsOnEach() {
        for (int storey = 1; storey <= 3; storey++) {
            land.platform(11, 8, 2, 4, storey * Land.STOREY);
        }

        yard.walkEast(40);
        assertEquals(14, yard.x(), 0.01);

        game.intent(0).release();
        for (int storey = 1; storey <= 3; storey++) {
            yard.pilots.place(0, fixed(12), fixed(10), storey * Land.STOREY + fixed(0.6));
            game.tick(20);
            assertEquals(1.6 * storey, yard.z(), 0.001);
        }
    }

    @Test
    void aPlatformOverheadCutsAJumpShort() {
        land.platform(8, 8, 4, 4, fixed(1.3));

        yard.jump();

        assertEquals(0.4, yard.peak(), 0.001);
    }

    @Test
    void spaceJumpsAndTheShipRisesWhileTheCameraFollowsOnlyTheStorey() {
        land.raise(8, 8, 4, 4, Land.STOREY);
        game.tick(1);
        var screen = new Screen(game);

        screen.controller.tap(Screen.action("jump"));
        screen.steer();
        game.tick(13);
        screen.drawAfter(5);

        assertTrue(Screen.action("jump").defaults().contains(Key.SPACE));
        assertEquals(1.6, screen.scene.terrain().floorAt(10, 10), 0.001);
        assertEquals(1.6, screen.view(0).camera().elevation(), 0.01);
        assertEquals(
                2.4, screen.scene.spotOf(new Subject("pilots", 0)).orElseThrow().elevation(), 0.01);
    }
}
