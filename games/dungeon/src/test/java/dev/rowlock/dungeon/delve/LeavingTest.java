package dev.rowlock.dungeon.delve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Whereabouts;
import dev.rowlock.dungeon.pilot.Whereabouts.Status;
import dev.rowlock.sim.math.Fixed;
import org.junit.jupiter.api.Test;

class LeavingTest {
    private final Expedition trip = Expedition.below(2);
    private final Sandbox game = trip.game;
    private final Pilots pilots = trip.pilots;
    private final Whereabouts whereabouts = pilots.whereabouts;

    @Test
    void leavingTakesOneSecondWhateverHitsThePilot() {
        trip.recall(1);
        game.hurt(1, 300);
        trip.recall(1);

        assertEquals(60, 2 + game.tickUntil(() -> !pilots.isAlive(1)));
        assertEquals(Status.ESCAPED, whereabouts.of(1));
        assertEquals(704, pilots.hp[1], 1);
    }

    @Test
    void aPilotOnTheWayOutIsNotDraggedDeeper() {
        trip.recall(1);

        trip.goTo("practice", 2);

        assertEquals(Status.ESCAPED, whereabouts.of(1));
    }

    @Test
    void leavingDoesNothingInTheHub() {
        trip.goTo("practice", Portals.HOME).recall(0);
        game.tick(120);

        assertTrue(pilots.isAlive(0));
        assertEquals(0, game.count(trip.delve.events.leaving));
    }

    @Test
    void aPilotWhoEscapedWatchesUntilThePartyIsHome() {
        pilots.experience[1] = 7;
        trip.recall(1);
        game.tick(60);
        trip.recall(1);
        trip.goTo("practice", 2);
        assertFalse(pilots.isAlive(1));
        assertEquals(1, pilots.bestDepth[1]);

        trip.goTo("practice", Portals.HOME);

        assertTrue(pilots.isAlive(1));
        assertEquals(7, pilots.experience[1]);
    }

    @Test
    void aPilotWhoDiedWatchesAndIsEnrolledAnewAtHome() {
        pilots.experience[1] = 7;
        game.hurt(1, 5000);
        trip.recall(1);
        trip.goTo("practice", 2);
        assertEquals(Status.FALLEN, whereabouts.of(1));

        trip.goTo("practice", Portals.HOME);

        assertEquals(1000, pilots.hp[1]);
        assertEquals(0, pilots.experience[1]);
        assertTrue(trip.stage.map.fits(pilots.x[1], pilots.y[1], Fixed.HALF));
    }

    @Test
    void aWipeReturnsThePartyToTheHub() {
        game.hurt(0, 5000);
        game.hurt(1, 5000);

        assertEquals(241, trip.tickUntilMoved());
        assertTrue(trip.stage.isHub());
        assertEquals(2, pilots.livingCount());
    }

    @Test
    void aPilotMarkedAwayLeavesInOneSecond() {
        game.leave(1);

        assertEquals(60, game.tickUntil(() -> !pilots.isAlive(1)));
        assertEquals(1000, pilots.hp[1]);
    }

    @Test
    void aPilotMarkedAwayCanDieInThatSecond() {
        game.leave(1);
        game.tick(59);

        game.hurt(1, 5000);

        assertEquals(Status.FALLEN, whereabouts.of(1));
    }

    @Test
    void aPilotWhoIsBackWithinThatSecondStays() {
        game.leave(1);
        game.tick(30);
        game.join(1);
        game.tick(120);

        assertTrue(pilots.isAlive(1));
    }

    @Test
    void aReturnerDropsInBesideAFriendWithTheirOwnHealth() {
        game.leave(1);
        game.tick(100);
        pilots.hp[1] = 300;
        game.join(1);
        assertEquals(Status.WAITING, whereabouts.of(1));
        Rooms rooms = trip.delve.floor.rooms;
        pilots.place(0, rooms.centreX(1), rooms.centreY(1));

        trip.recall(1);

        assertTrue(pilots.isAlive(1) && pilots.graceTicks[1] > 0);
        assertEquals(1, rooms.at(pilots.x[1], pilots.y[1]));
        assertEquals(300, pilots.hp[1]);
    }

    @Test
    void reconnectingDoesNotUndoAnEscape() {
        trip.recall(1);
        game.leave(1);
        game.tick(60);
        game.join(1);
        trip.recall(1);

        assertEquals(Status.ESCAPED, whereabouts.of(1));
    }

    @Test
    void aLateJoinerWatchesAndComesAlongToTheNextFloor() {
        game.join(2);
        game.tick(60);
        assertFalse(pilots.isAlive(2));

        trip.goTo("practice", 2);

        assertTrue(pilots.isAlive(2));
    }

    @Test
    void anIdlePilotCannotKeepThoseWhoWatchWaitingForEver() {
        game.tick(4000);
        assertEquals(2, pilots.livingCount());
        game.hurt(0, 5000);

        assertEquals((45 + 1 + 4) * 60, trip.tickUntilMoved(), 3);
        assertEquals(1, pilots.bestDepth[1]);
    }

    @Test
    void aPilotWhoKeepsMovingMayStayAsLongAsTheyLike() {
        game.hurt(0, 5000);
        for (int second = 0; second < 100; second++) {
            game.intent(1).set(game.world.controls().moveX, second % 2 == 0 ? Fixed.HALF : -Fixed.HALF);
            game.tick(60);
        }

        assertEquals(1, trip.stage.depth.get());
    }
}
