package dev.rowlock.dungeon.delve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.core.Stations;
import dev.rowlock.dungeon.enemy.EnemySpec;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TravelTest {
    private final Expedition trip = new Expedition(Expedition.DESERTED, 1, 3);
    private final Sandbox game = trip.game;
    private final Pilots pilots = trip.pilots;
    private final Portals portals = trip.delve.portals;

    @Test
    void theHubHasAPortalForEachDungeonAndEveryStation() {
        assertTrue(trip.stage.isHub());
        assertEquals(trip.delve.dungeons.size(), portals.size());
        Stations stations = game.world.core().stations;
        for (Station station : Station.values()) {
            assertTrue(trip.stage.map.fits(stations.x(station), stations.y(station), Fixed.HALF));
            pilots.place(0, stations.x(station), stations.y(station));
            for (Station other : Station.values()) {
                assertEquals(other == station, stations.serves(other, 0));
            }
        }
    }

    @Test
    void aPartyThatGathersInAPortalTravelsInTwoSeconds() {
        trip.standIn(trip.portalTo("loom", 1), 0, 1, 2);

        assertEquals(120, trip.tickUntilMoved());
        assertEquals(1, trip.stage.depth.get());
        assertEquals("weaver", trip.enemies.kinds.ids().get(trip.enemies.kind[trip.boss()]));
        for (int pilot = 0; pilot < 3; pilot++) {
            assertEquals(trip.delve.floor.entrance.get(), trip.delve.floor.rooms.at(pilots.x[pilot], pilots.y[pilot]));
            assertTrue(pilots.graceTicks[pilot] > 0);
        }
    }

    @Test
    void thePortalWithTheMostPilotsTakesEveryoneAfterTwentySeconds() {
        trip.standIn(trip.portalTo("bastion", 1), 0);
        trip.standIn(trip.portalTo("loom", 1), 1, 2);

        assertEquals(1200, trip.tickUntilMoved());
        assertEquals(trip.numberOf("loom"), trip.delve.journey.dungeon.get());
        assertEquals(3, pilots.livingCount());
    }

    @Test
    void steppingOutCallsTheJourneyOff() {
        trip.standIn(0, 0);
        game.tick(1100);
        pilots.place(0, trip.delve.hub.startX(), trip.delve.hub.startY());
        game.tick(1);
        trip.standIn(0, 0);

        assertEquals(1200, trip.tickUntilMoved());
    }

    @Test
    void aDeadBossOpensAWayDownAndAWayHome() {
        trip.goTo("practice", 1);
        assertEquals(0, portals.size());
        trip.slayBoss();
        trip.standIn(trip.portalTo("practice", 2), 0, 1, 2);
        trip.tickUntilMoved();
        assertEquals(2, trip.stage.depth.get());
        assertFalse(trip.delve.journey.isBossDead());

        trip.slayBoss();
        trip.standIn(trip.portalTo("practice", Portals.HOME), 0, 1, 2);
        trip.tickUntilMoved();

        assertTrue(trip.stage.isHub());
        assertEquals(2, trip.delve.journey.bossesSlain.get());
        assertEquals(2, game.count(game.world.events().bossSlain));
    }

    @Test
    void theLastFloorHasOnlyAWayHome() {
        trip.goTo("practice", 50).slayBoss();

        assertEquals(1, portals.size());
        assertEquals(Portals.HOME, portals.depth[0]);
    }

    @Test
    void bestDepthNeverGoesDown() {
        trip.goTo("practice", 7).goTo("practice", Portals.HOME).goTo("practice", 1);

        assertEquals(7, pilots.bestDepth[0]);
    }

    @Test
    void dungeonsScaleHealthButNeverBelowOne() {
        var solo = new Expedition(Expedition.PRACTICE, 1, 1).goTo("bastion", 1);
        assertEquals(36_000, solo.enemies.hp[solo.boss()]);

        solo.goTo("practice", 1);
        assertEquals(36, solo.enemies.hp[solo.boss()]);
        assertEquals(
                1,
                IntStream.range(0, solo.enemies.size())
                        .map(enemy -> solo.enemies.hp[enemy])
                        .min()
                        .orElseThrow());
        assertEquals(Fixed.of(100), solo.stage.lootFactor.get());
    }

    @Test
    void everyBossHasADungeon() {
        Catalog<EnemySpec> kinds = trip.enemies.kinds;

        assertEquals(
                kinds.ids().stream()
                        .filter(id -> kinds.get(kinds.ids().indexOf(id)).boss().isPresent())
                        .collect(Collectors.toSet()),
                trip.delve.spec.dungeons().values().stream()
                        .map(DelveSpec.Dungeon::boss)
                        .collect(Collectors.toSet()));
    }

    @Test
    void thePracticeDungeonIsOnlyInTestContent() {
        assertEquals(-1, new Expedition(Sandbox.BUILT_IN, 1, 1).numberOf("practice"));
    }

    @Test
    void healthCarriesThroughDoorsAndReturnsSlowlyBelowAndQuicklyInTheHub() {
        pilots.hp[0] = 100;
        trip.goTo("practice", 1);
        assertEquals(100, pilots.hp[0]);
        game.tick(600);
        assertEquals(150, pilots.hp[0]);

        trip.goTo("practice", Portals.HOME);
        assertEquals(150, pilots.hp[0]);
        game.tick(120);
        assertEquals(350, pilots.hp[0]);
    }

    @Test
    void aRoomCountsAsVisitedOnceAPilotHasBeenInIt() {
        Rooms rooms = trip.goTo("practice", 1).delve.floor.rooms;
        assertEquals(
                1,
                IntStream.range(0, rooms.size())
                        .map(room -> rooms.visited[room])
                        .sum());

        pilots.place(2, rooms.centreX(1), rooms.centreY(1));
        game.tick(Pilots.SEATS);

        assertEquals(1, rooms.visited[1]);
    }

    @Test
    void aFeatureHearsOfEveryPlaceOnceItIsLaidOut() {
        var rooms = new ArrayList<Integer>();
        trip.delve.onLaidOut(() -> rooms.add(trip.delve.floor.rooms.size()));

        trip.goTo("practice", 1).goTo("practice", Portals.HOME);

        assertEquals(List.of(0, 7, 0), rooms);
    }
}
