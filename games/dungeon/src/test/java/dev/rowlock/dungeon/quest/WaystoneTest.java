package dev.rowlock.dungeon.quest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.waypoint.WaypointCommand;
import dev.rowlock.dungeon.waypoint.Waypoints;
import dev.rowlock.sim.math.Fixed;
import org.junit.jupiter.api.Test;

class WaystoneTest {
    private final Tale tale = new Tale(Sandbox.BUILT_IN, 2);
    private final Delve delve = tale.trip.delve;
    private final int loom = tale.trip.numberOf("loom");

    @Test
    void aWaypointLetsTheWholePartyStartFromItsFloorOrAnEarlierWaypoint() {
        tale.visit("loom", 4);
        tale.goHome();
        assertFalse(aim(0, 4), "away from the waystone");
        tale.standAtWaystone(0);

        assertFalse(aim(0, 6));
        assertFalse(aim(0, 3));
        assertTrue(aim(0, 2));
        assertTrue(aim(0, 4));
        tale.trip.standIn(Portals.into(loom), 0, 1);
        tale.trip.tickUntilMoved();

        assertEquals(4, tale.trip.stage.depth.get());
        assertEquals(2, tale.trip.pilots.livingCount());
    }

    @Test
    void aWaypointIsFoundOnlyByThoseWhoTouchIt() {
        tale.trip.goTo("loom", 2);
        tale.trip.pilots.x[1] = tale.quests.waypoints.x() + Fixed.of(4);

        tale.game.tick(Pilots.SEATS);

        assertEquals(2, tale.quests.waypoints.deepest(0, loom));
        assertEquals(Waypoints.FIRST_FLOOR, tale.quests.waypoints.deepest(1, loom));
    }

    @Test
    void eachDifficultyIsChosenAtTheWaystoneAndHasItsOwnWaypoints() {
        tale.visit("loom", 2);
        assertFalse(choose(1));
        tale.goHome();
        tale.standAtWaystone(0);
        assertTrue(aim(0, 2));

        assertTrue(choose(1));

        assertEquals(1, delve.portals.depth[Portals.into(loom)]);
        assertFalse(aim(0, 2));
    }

    @Test
    void eachOfFourDifficultiesIsFiftyFloorsAndScalesHealthAndDamageShortOfTheirCap() {
        Stage stage = tale.trip.stage;
        int health = 0;
        int damage = 0;
        for (int difficulty = 0; difficulty < 4; difficulty++) {
            tale.goHome();
            tale.standAtWaystone(0);
            choose(difficulty);

            tale.trip.goTo("belfry", 50);

            assertEquals(50 * (difficulty + 1), delve.level());
            assertTrue(stage.healthFactor.get() > health && stage.damageFactor.get() > damage);
            health = stage.healthFactor.get();
            damage = stage.damageFactor.get();
        }
        assertTrue(Math.max(health, damage) < Fixed.of(100));
        assertTrue(tale.trip.enemies.maxHp[tale.trip.boss()] >= 60_000L * Fixed.floor(health));
    }

    private boolean aim(int pilot, int floor) {
        WaypointCommand aim = tale.quests.waypoints.aim;
        return tale.isAccepted(pilot, aim.newCommand().set(aim.dungeon, loom).set(aim.floor, floor));
    }

    private boolean choose(int difficulty) {
        return tale.isAccepted(
                0, delve.chooseDifficulty.newCommand().set(delve.chooseDifficulty.difficulty, difficulty));
    }
}
