package dev.rowlock.dungeon.delve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Allocation;
import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Effort;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.floor.Blueprint;
import dev.rowlock.dungeon.floor.Floor;
import dev.rowlock.dungeon.floor.Legs;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.TileFlag;
import dev.rowlock.sim.space.TileMap;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FloorTest {
    private static final int SIDE = Floor.MAP_SIDE;

    @Test
    void overManySeedsFloorsAreConnectedLairsWholeAndTheEntranceUnwatched() {
        for (int seed = 0; seed < Effort.of(100, 1000); seed++) {
            var trip = new Expedition(Expedition.PRACTICE, seed, Pilots.SEATS);
            trip.delve.travel(seed % trip.delve.dungeons.size(), 1 + seed % 25);

            assertConnected(trip, "seed " + seed);
            assertLairWhole(trip, "seed " + seed);
            assertEntranceUnwatched(trip, "seed " + seed);
        }
    }

    @Test
    void theSmallestRoomsAndNarrowestTunnelsAreConnectedToo() {
        Content cramped = new Edit(Expedition.PRACTICE)
                .set(DelveSpec.FILE, "/floors/minRoomSide", "10")
                .set(DelveSpec.FILE, "/floors/maxRoomSide", "11")
                .set(DelveSpec.FILE, "/floors/maxTunnelWidth", "2")
                .set(DelveSpec.FILE, "/floors/loopChance", "1")
                .content();
        var trip = new Expedition(cramped, 1, Pilots.SEATS);
        for (int floor = 0; floor < 200; floor++) {
            trip.delve.travel(floor % trip.delve.dungeons.size(), 1 + floor % 25);

            assertConnected(trip, "floor " + floor);
            assertEntranceUnwatched(trip, "floor " + floor);
        }
    }

    @Test
    void layingOutAPlaceAllocatesNothing() {
        var trip = new Expedition(Expedition.PRACTICE, 1, 4);
        Allocation.assertNoneInSomeRound(() -> {
            for (int depth = Portals.HOME; depth < 25; depth++) {
                trip.delve.travel(depth % trip.delve.dungeons.size(), depth);
            }
        });
    }

    @Test
    void aSeedDecidesTheFloor() {
        assertEquals(firstFloor(7), firstFloor(7));
        assertNotEquals(firstFloor(7), firstFloor(8));
    }

    @Test
    void floorsGrowWithDepthUntilTheMapIsFull() {
        var trip = new Expedition(Expedition.PRACTICE, 1, 1);

        assertEquals(1 + 6, trip.goTo("bastion", 1).delve.floor.rooms.size());
        int fewEnemies = trip.enemies.size();
        assertEquals(1 + 12, trip.goTo("bastion", 9).delve.floor.rooms.size());
        assertTrue(trip.enemies.size() > 2 * fewEnemies);
        assertEquals(1 + 21, trip.goTo("bastion", 50).delve.floor.rooms.size());
        assertTrue(trip.enemies.size() <= 1 + trip.delve.spec.garrison().maxEnemies());
    }

    @Test
    void eachLegRollsAWidthFromTwoToFourAndIsDugThatWide() {
        var trip = new Expedition(Expedition.DESERTED, 1, 1);
        Legs legs = trip.delve.floor.legs;
        int[] byWidth = new int[5];
        for (int floor = 0; floor < 100; floor++) {
            trip.goTo("bastion", 10);
            for (int leg = 0; leg < legs.size(); leg++) {
                byWidth[legs.width[leg]]++;
                int offset = legs.width[leg] % 2 * Fixed.HALF;
                int x = Fixed.of(legs.toX[leg]) + offset;
                int y = Fixed.of(legs.toY[leg]) + offset;
                assertTrue(trip.stage.map.fits(x, y, legs.width[leg] * Fixed.HALF));
            }
        }
        for (int width = 2; width <= 4; width++) {
            assertEquals(
                    1 / 3.0, (double) byWidth[width] / IntStream.of(byWidth).sum(), 0.03);
        }
    }

    @Test
    void oneLegInTenHoldsTwoOrThreeEnemies() {
        Content tunnelsOnly = new Edit(Expedition.PRACTICE)
                .set(DelveSpec.FILE, "/garrison/perRoom", "0")
                .set(DelveSpec.FILE, "/garrison/perRoomPerDepth", "0")
                .content();
        var trip = new Expedition(tunnelsOnly, 1, 1);
        int legs = 0;
        int ambushers = 0;
        for (int floor = 0; floor < 300; floor++) {
            legs += trip.goTo("bastion", 25).delve.floor.legs.size();
            ambushers += trip.enemies.size() - 1;
            assertNotEquals(1, trip.enemies.size() - 1);
        }

        // The few legs that overlook the entrance stay empty.
        assertEquals(0.1 * 2.5, (double) ambushers / legs, 0.02);
    }

    @Test
    void inCavernsEnemiesNoticeFromOneAndAHalfTimesAsFar() {
        var trip = new Expedition(Expedition.DESERTED, 1, 1);
        Floor floor = trip.delve.floor;
        var factors = new TreeMap<String, Set<Double>>();
        for (int i = 0; i < 30; i++) {
            trip.goTo("bastion", 1);
            factors.computeIfAbsent(floor.styles.get(floor.style.get()).id(), id -> new TreeSet<>())
                    .add(Sandbox.tiles(trip.stage.noticeFactor.get()));
        }

        assertEquals(Map.of("rooms", Set.of(1.0), "caverns", Set.of(1.5)), factors);
    }

    @Test
    void noSpotIsGivenOutTwice() {
        var trip = Expedition.below(1);
        int[] spots = IntStream.range(0, 200)
                .map(i -> trip.delve.floor.claimSpot(1, Fixed.HALF))
                .filter(spot -> spot != Floor.NO_SPOT)
                .toArray();

        assertTrue(spots.length > 10 && spots.length < 200);
        assertEquals(spots.length, IntStream.of(spots).distinct().count());
    }

    private static String firstFloor(long seed) {
        TileFlag walls = new Expedition(Expedition.PRACTICE, seed, 1)
                .goTo("bastion", 1)
                .stage
                .map
                .walls();
        var tiles = new StringBuilder();
        for (int tile = 0; tile < SIDE * SIDE; tile++) {
            tiles.append(tile % SIDE == 0 ? "\n" : "").append(walls.get(tile % SIDE, tile / SIDE) ? '#' : '.');
        }
        return tiles.toString();
    }

    /** A square of two by two slides from the entrance over every open tile. */
    private static void assertConnected(Expedition trip, String floor) {
        TileFlag walls = trip.stage.map.walls();
        Rooms rooms = trip.delve.floor.rooms;
        int entrance = trip.delve.floor.entrance.get();
        var covered = new boolean[SIDE * SIDE];
        var visited = new boolean[SIDE * SIDE];
        var open = new ArrayDeque<Integer>();
        open.add(Fixed.floor(rooms.centreY(entrance)) * SIDE + Fixed.floor(rooms.centreX(entrance)));
        while (!open.isEmpty()) {
            int corner = open.remove();
            int x = corner % SIDE;
            int y = corner / SIDE;
            if (!visited[corner]
                    && !(walls.get(x, y) || walls.get(x - 1, y) || walls.get(x, y - 1) || walls.get(x - 1, y - 1))) {
                visited[corner] = true;
                covered[corner] = covered[corner - 1] = covered[corner - SIDE] = covered[corner - SIDE - 1] = true;
                open.addAll(List.of(corner - 1, corner + 1, corner - SIDE, corner + SIDE));
            }
        }
        for (int tile = 0; tile < covered.length; tile++) {
            if (covered[tile] == walls.get(tile % SIDE, tile / SIDE)) {
                throw new AssertionError(floor + " cuts off " + tile % SIDE + ", " + tile / SIDE);
            }
        }
        for (int room = 0; room < rooms.size(); room++) {
            assertTrue(trip.stage.map.fits(rooms.centreX(room), rooms.centreY(room), Fixed.ONE), floor);
        }
    }

    private static void assertLairWhole(Expedition trip, String floor) {
        Blueprint plan =
                trip.delve.dungeons.get(trip.delve.journey.dungeon.get()).lair().plan();
        int left = Fixed.floor(trip.stage.lairLeft.get()) - 1;
        int top = Fixed.floor(trip.stage.lairTop.get()) - 1;
        int openGateTiles = 0;
        for (int y = 0; y < plan.height(); y++) {
            for (int x = 0; x < plan.width(); x++) {
                boolean isWall = trip.stage.map.walls().get(left + x, top + y);
                if (plan.at(x, y) == Blueprint.GATE) {
                    openGateTiles += isWall ? 0 : 1;
                } else {
                    assertEquals(plan.isWall(x, y), isWall, floor);
                }
            }
        }
        assertTrue(openGateTiles == 2 || openGateTiles == 3, floor);
        assertEquals(Rooms.LAIR, trip.delve.floor.rooms.at(trip.enemies.x[trip.boss()], trip.enemies.y[trip.boss()]));
    }

    private static void assertEntranceUnwatched(Expedition trip, String floor) {
        Enemies enemies = trip.enemies;
        Pilots pilots = trip.pilots;
        TileMap map = trip.stage.map;
        assertTrue(enemies.size() > 5, floor);
        assertTrue(trip.delve.floor.rooms.steps[trip.delve.floor.entrance.get()] >= 2, floor);
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            assertTrue(map.fits(enemies.x[enemy], enemies.y[enemy], enemies.radius[enemy]), floor);
            for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
                assertTrue(map.fits(pilots.x[pilot], pilots.y[pilot], pilots.spec.drawnRadius()), floor);
                assertFalse(
                        map.lineOfSight(enemies.x[enemy], enemies.y[enemy], pilots.x[pilot], pilots.y[pilot]), floor);
            }
        }
    }
}
