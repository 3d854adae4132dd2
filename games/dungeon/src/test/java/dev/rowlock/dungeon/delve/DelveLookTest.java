package dev.rowlock.dungeon.delve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Allocation;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.Screen;
import dev.rowlock.dungeon.combat.Damage;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.core.Stations;
import dev.rowlock.dungeon.floor.Floor;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.tally.Count;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Results;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.scene.View;
import java.util.List;
import org.junit.jupiter.api.Test;

class DelveLookTest {
    private final Expedition trip = new Expedition(Expedition.DESERTED, 1, 2);
    private final Sandbox game = trip.game;
    private final Rooms rooms = trip.delve.floor.rooms;
    private final Screen screen = new Screen(game);

    @Test
    void everyStationHasANameAndPromptsThePilotWhoStandsAtIt() {
        assertFalse(hud(0).contains("Open your stash"));
        assertTrue(labels().containsAll(List.of("Keeper", "Stash", "Armoury", "Hangar", "Quarters", "The Bastion")));

        Stations stations = game.world.core().stations;
        trip.pilots.place(0, stations.x(Station.STASH), stations.y(Station.STASH));

        assertTrue(hud(0).contains("Open your stash"));
    }

    @Test
    void theDummyShowsTheDamageOfABoutAndIsNeverDestroyed() {
        int dummy = trip.delve.hub.dummy.enemy();
        Damage damage = game.world.core().damage;
        damage.toEnemy(dummy, 100, 0);
        game.tick(120);
        damage.toEnemy(dummy, 200, 1);
        assertTrue(labels().contains("300 damage, 150 a second"), labels().toString());

        game.tick(180);
        damage.toEnemy(dummy, 40, 0);
        assertTrue(labels().contains("40 damage, 40 a second"), labels().toString());

        damage.toEnemy(dummy, Integer.MAX_VALUE, 0);
        game.tick(1);
        assertTrue(trip.enemies.isAlive(trip.delve.hub.dummy.enemy()));
    }

    @Test
    void theControlsStayInTheHubAndFadeAfterSixSecondsOutsideIt() {
        screen.steer();
        draw(60);
        assertTrue(hud(0).contains("Move"));

        trip.goTo("practice", 1);
        draw(5.9);
        assertTrue(hud(1.2).contains("Move"));
        assertFalse(hud(0).contains("Move"));
    }

    @Test
    void aPortalSaysWhereItLeadsAndForWhomItWaits() {
        trip.standIn(trip.portalTo("loom", 1), 0);
        game.tick(1);

        assertTrue(hud(0).contains("The Loom in 20"), hud(0));
        assertTrue(hud(0).contains("Sooner if 1 more pilot steps in"), hud(0));
    }

    @Test
    void theTerrainHasTheWallsOfEachPlace() {
        for (int depth = 0; depth < 6; depth++) {
            trip.goTo("loom", depth);
            draw(0);
            for (int tile = 0; tile < Floor.MAP_SIDE * Floor.MAP_SIDE; tile++) {
                int x = tile % Floor.MAP_SIDE;
                int y = tile / Floor.MAP_SIDE;
                assertEquals(
                        trip.stage.map.walls().get(x, y), screen.scene.terrain().isWall(x, y));
            }
        }
    }

    @Test
    void dressingAndDrawingAPlaceAllocatesNothing() {
        Allocation.assertNoneInSomeRound(() -> {
            for (int depth = Portals.HOME; depth < 6; depth++) {
                trip.delve.travel(0, depth);
                screen.drawAfter(0.1);
            }
        });
    }

    @Test
    void fogCoversAFloorButNotTheHubAndRemembersNothing() {
        assertFalse(draw(0).fog().isOn());
        int entrance = trip.goTo("practice", 1).delve.floor.entrance.get();
        assertTrue(sees(entrance));
        assertFalse(sees(1));

        enter(1);

        assertTrue(sees(1));
        assertFalse(sees(entrance));
    }

    @Test
    void theMapShowsVisitedRooms() {
        int entrance = trip.goTo("practice", 1).delve.floor.entrance.get();
        assertTrue(isMapped(entrance));
        assertFalse(isMapped(1));

        enter(1);

        assertTrue(isMapped(entrance) && isMapped(1));
        assertFalse(isMapped(Rooms.LAIR));
    }

    @Test
    void aPlayerWhoLeavesWatchesThroughAFriendsEyes() {
        trip.goTo("practice", 1);
        trip.pilots.place(1, rooms.centreX(1), rooms.centreY(1));
        screen.controller.tap(Screen.action("recall"));
        screen.steer();
        game.tick(61);

        assertTrue(hud(0).contains("You escaped"), hud(0));
        assertTrue(sees(1));
    }

    @Test
    void theResultsRememberTheDeepestTripThoughItsPilotsDied() {
        trip.goTo("practice", 3);
        game.world.arsenal().tallies.add(0, Count.KILLS, 12);
        game.hurt(0, 5000);
        game.hurt(1, 5000);
        game.tick(60);
        assertTrue(hud(0).contains("You have fallen"), hud(0));
        trip.tickUntilMoved();
        draw(0);

        Results results = screen.director.presenter().results();

        assertEquals("Floor 3, The Practice", results.title());
        assertEquals(
                "12", results.scores().get(0).values().get(results.headings().indexOf("Kills")));
        assertEquals(results, screen.resultsOfASuccessor());
    }

    @Test
    void theHomecomingSumsUpTheTripForEightSeconds() {
        assertFalse(hud(0).contains("Home again"));
        trip.goTo("practice", 3);
        game.world.arsenal().tallies.add(0, Count.KILLS, 12);
        game.tick(5 * 60);
        draw(0);

        trip.delve.travel(0, Portals.HOME);
        game.tick(8 * 60 - 1);

        assertTrue(hud(0).contains("Home again"), hud(0));
        assertTrue(hud(0).contains("The Practice, floor 3, after 0:05"), hud(0));
        assertTrue(hud(0).contains("Kills 12"), hud(0));
        game.tick(1);
        assertFalse(hud(0).contains("Home again"));
    }

    private void enter(int room) {
        trip.pilots.place(0, rooms.centreX(room), rooms.centreY(room));
        game.tick(Pilots.SEATS);
    }

    private boolean sees(int room) {
        return draw(0).fog().sees(Units.tiles(rooms.centreX(room)), Units.tiles(rooms.centreY(room)));
    }

    private boolean isMapped(int room) {
        return draw(0).minimap().shows(Fixed.floor(rooms.centreX(room)), Fixed.floor(rooms.centreY(room)));
    }

    private View draw(double seconds) {
        screen.drawAfter(seconds);
        return screen.view(0);
    }

    private List<String> labels() {
        screen.draw();
        return screen.labels();
    }

    private String hud(double seconds) {
        screen.drawAfter(seconds);
        return screen.hud(0);
    }
}
