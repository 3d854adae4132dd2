package dev.rowlock.dungeon.height;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Allocation;
import dev.rowlock.dungeon.BotMatch;
import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Effort;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.delve.DelveSpec;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.floor.Floor;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Clearance;
import dev.rowlock.sim.space.Footholds;
import dev.rowlock.sim.space.Relief;
import dev.rowlock.sim.space.ReliefPaths;
import dev.rowlock.sim.space.TileMap;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StyleTest {

    @ParameterizedTest
    @ValueSource(strings = {"storeys", "foundry"})
    void floorsAreConnectedWithNoTrapNoWedgedEnemyAndAnUnwatchedEntrance(String style) {
        var trip = new Expedition(only(style), 1, Pilots.SEATS);
        Land land = trip.stage.land;
        HeightSpec spec = trip.game.world.height().spec;
        var leaping = pathsOver(land, 1, spec::riseFrom);
        ReliefPaths[] walking = {pathsOver(land, 1, material -> Land.STEP), pathsOver(land, 2, material -> Land.STEP)};
        for (int floor = 0; floor < Effort.of(6, 1000); floor++) {
            trip.delve.travel(floor % trip.delve.dungeons.size(), 1 + 7 * floor % 25);
            assertFalse(land.isFlat());
            assertNoTrap(trip, leaping, "floor " + floor);
            assertNoneWedgedOrWatching(trip, walking, "floor " + floor);
            assertRampsReachEveryPlatform(trip, walking, "floor " + floor);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"storeys", "foundry"})
    void layingOutAFloorAllocatesNothing(String style) {
        var trip = new Expedition(only(style), 1, 1);
        Allocation.assertNoneInSomeRound(() -> trip.delve.travel(0, 25));
    }

    @ParameterizedTest
    @CsvSource({"storeys, 1, 0", "storeys, 2, 12", "foundry, 1, 15", "foundry, 2, 12"})
    void botsFinishAFloor(String style, int pilots, int delayTicks) {
        for (int seed = 0; seed < Effort.of(1, 12); seed++) {
            Setup setup =
                    Setup.of(Sandbox.GAME, seed).withOption("mode", "delve").withContent(only(style));
            var match = new BotMatch(setup, pilots, delayTicks);
            Delve delve = match.world.delve().orElseThrow();
            delve.travel(delve.dungeons.ids().indexOf("practice"), 1);
            while (!delve.journey.isBossDead()) {
                Pilots party = match.world.pilots();
                assertTrue(
                        match.world.tick() < 4 * 3600,
                        "Seed " + seed + " stalled at " + Fixed.toString(party.x[0]) + ", "
                                + Fixed.toString(party.y[0]));
                match.step();
            }
            assertFalse(match.world.stage().land.isFlat());
        }
    }

    private static Content only(String style) {
        return new Edit(Expedition.PRACTICE)
                .set(DelveSpec.FILE, "/styles", "{'" + style + "': {'weight': 1, 'fromDepth': 1, 'noticeFactor': 1}}")
                .content();
    }

    private static ReliefPaths pathsOver(Land land, int side, IntUnaryOperator rise) {
        return new ReliefPaths(new Footholds(land.relief, Land.WARY, side, rise), 1, Integer.MAX_VALUE);
    }

    /** A dry way leads from every surface to the entrance, and from the entrance to every room. Lava is a step deep. */
    private static void assertNoTrap(Expedition trip, ReliefPaths paths, String floor) {
        Land land = trip.stage.land;
        Rooms rooms = trip.delve.floor.rooms;
        paths.setGoal(trip.pilots.x[0], trip.pilots.y[0], 0);
        for (int tile = 0; tile < Floor.MAP_SIDE * Floor.MAP_SIDE; tile++) {
            int x = Floor.spotX(tile);
            int y = Floor.spotY(tile);
            for (int layer = 0; layer < Relief.LAYERS && trip.stage.map.fits(x, y, 1); layer++) {
                int z = land.relief.elevation(Fixed.floor(x), Fixed.floor(y), layer, x, y);
                boolean isDry = z != Relief.SKY && land.materialUnder(x, y, z) != Land.LAVA;
                if (z < -Land.STEP || (isDry && !paths.startAt(x, y, z))) {
                    throw new AssertionError(floor + " has a trap at " + Fixed.floor(x) + ", " + Fixed.floor(y));
                }
            }
        }
        for (int room = 0; room < rooms.size(); room++) {
            paths.setGoal(rooms.centreX(room), rooms.centreY(room), 0);
            assertTrue(paths.startAt(trip.pilots.x[0], trip.pilots.y[0], 0), floor);
        }
    }

    private static void assertNoneWedgedOrWatching(Expedition trip, ReliefPaths[] bySize, String floor) {
        Land land = trip.stage.land;
        Enemies enemies = trip.enemies;
        Pilots pilots = trip.pilots;
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            int x = enemies.x[enemy];
            int y = enemies.y[enemy];
            int z = enemies.z[enemy];
            String what = floor + ": " + enemies.kinds.ids().get(enemies.kind[enemy]) + " at " + Fixed.toString(x)
                    + ", " + Fixed.toString(y) + ", " + Fixed.toString(z);
            assertEquals(land.footing(x, y, z), z, what);
            assertTrue(land.relief.fits(x, y, z, enemies.radius[enemy], Land.WARY), what);
            if (enemies.boss[enemy] == 0 && z == 0) {
                ReliefPaths paths = bySize[Clearance.sideFor(enemies.radius[enemy]) - 1];
                paths.setGoal(pilots.x[0], pilots.y[0], 0);
                assertTrue(paths.startAt(x, y, z), what);
            }
            for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
                assertTrue(land.hasRoom(pilots.x[pilot], pilots.y[pilot], pilots.spec.drawnRadius()), floor);
                assertFalse(land.sees(x, y, z, pilots.x[pilot], pilots.y[pilot], 0), what);
            }
        }
    }

    /** It tries one tile in every three by three, from the middle of the room. */
    private static void assertRampsReachEveryPlatform(Expedition trip, ReliefPaths[] bySize, String floor) {
        Rooms rooms = trip.delve.floor.rooms;
        Relief relief = trip.stage.land.relief;
        for (int room = Rooms.LAIR + 1; room < rooms.size(); room++) {
            for (int tile = 0; tile < 6 * 6; tile++) {
                int x = rooms.left[room] + 3 * (tile % 6);
                int y = rooms.top[room] + 3 * (tile / 6);
                for (int layer = Relief.GROUND + 1; layer < Relief.LAYERS; layer++) {
                    int z = relief.elevation(x, y, layer, 0, 0);
                    for (int size = 0; size < bySize.length && z != Relief.SKY; size++) {
                        bySize[size].setGoal(TileMap.centreOf(x), TileMap.centreOf(y), z);
                        assertTrue(
                                bySize[size].startAt(rooms.centreX(room), rooms.centreY(room), 0),
                                floor + ": platform " + x + ", " + y + " for size " + size);
                    }
                }
            }
        }
    }
}
