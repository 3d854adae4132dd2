package dev.rowlock.dungeon.drone;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class DroneTest {
    private final Sandbox game = new Sandbox(2);
    private final Drones drones = game.world.drones();
    private final Squadron squadron = drones.squadron;

    static void launch(Sandbox match, int pilot, String kind) {
        Drones drones = match.world.drones();
        drones.bays.kind[pilot] = drones.bays.kinds.ids().indexOf(kind);
        match.intent(pilot).press(drones.launch);
        match.tick(1);
    }

    @Test
    void eachPilotLaunchesTheirOwnDroneAlongTheirAimAndAllShareOneTable() {
        launch(game, 1, "decoy");
        assertFalse(squadron.isOut(0));
        assertTrue(drones.canLaunch(0));

        game.intent(0).set(game.world.controls().aim, Fixed.QUARTER_TURN);
        launch(game, 0, "web");
        game.tick(60);
        assertEquals(15, Sandbox.tiles(squadron.y[0]), 0.01);
        assertEquals(15, Sandbox.tiles(squadron.x[1]), 0.01);
    }

    @Test
    void aWallStopsADrone() {
        game.wall(12, 5, 1, 10);
        launch(game, 0, "decoy");
        game.tick(60);

        assertEquals(11.6, Sandbox.tiles(squadron.x[0]), 0.02);
    }

    @Test
    void aDroneLastsItsTimeAndOnlyThenChargesAgain() {
        launch(game, 0, "decoy");
        assertEquals(7 * 60, 1 + game.tickUntil(() -> !squadron.isOut(0)));
        assertEquals(0, game.world.core().lures.reach[0]);

        launch(game, 0, "decoy");
        assertFalse(squadron.isOut(0));
        assertEquals(22 * 60, 2 + game.tickUntil(() -> drones.canLaunch(0)));
    }

    @Test
    void aPilotsOwnKillsHastenTheCharge() {
        Arrays.fill(drones.bays.chargeTicksLeft, 100);
        game.kill(1, "dummy", 30, 30);

        assertEquals(15, drones.bays.chargeTicksLeft[0] - drones.bays.chargeTicksLeft[1]);
    }

    @Test
    void aDecoyDrawsEnemiesAndTheirFireAwayFromThePilot() {
        game.leave(1);
        game.place(0, 25, 25);
        launch(game, 0, "decoy");
        game.place(0, 25, 20);
        game.spawn("drone", 25, 28);
        game.tick(6 * 60);

        assertTrue(game.count(drones.events.struck) > 0);
        assertEquals(1000, game.pilots.hp[0]);
    }

    @Test
    void aDroneStopsOnlySoManyBulletsAndASapperThenExplodes() {
        launch(game, 0, "sapper");
        game.tick(30);
        int enemy = game.spawn("dummy", 18, 10);
        for (int i = 0; i < 16; i++) {
            game.bullets.ticksLeft[game.bullets.spawn(squadron.x[0], squadron.y[0], 1, 10)] = 100;
        }
        game.tick(2);

        assertEquals(2, game.bullets.size());
        assertFalse(squadron.isOut(0));
        assertEquals(350, game.enemies.maxHp[enemy] - game.enemies.hp[enemy]);
    }

    @Test
    void aMenderHealsThePilotsNearIt() {
        launch(game, 0, "mender");
        game.tick(30);
        game.place(1, 15, 12);
        Arrays.fill(game.pilots.hp, 0, 2, 500);
        game.tick(120);

        assertEquals(500, game.pilots.hp[0]);
        assertEquals(560, game.pilots.hp[1]);
    }

    @Test
    void aPilotWhoIsSilencedOrStunnedCannotLaunchAndKeepsTheCharge() {
        game.pilots.conditions.silencedTicks[0] = 10;
        game.pilots.conditions.stunnedTicks[1] = 10;
        launch(game, 0, "decoy");
        launch(game, 1, "decoy");
        assertEquals(0, game.count(drones.events.launched));

        game.tick(10);
        assertTrue(drones.canLaunch(0) && drones.canLaunch(1));
    }

    @Test
    void theDroneBayChangesDronesMidRunAndTheNewOneMustCharge() {
        launch(game, 0, "decoy");
        swap(game, 0, "web");
        swap(game, 1, "decoy");

        assertEquals(drones.bays.kinds.ids().indexOf("web"), drones.bays.kind[0]);
        assertEquals(26 * 60, drones.bays.chargeTicksLeft[0]);
        assertTrue(squadron.spec(0).web().isEmpty());
        assertTrue(drones.canLaunch(1));
    }

    @Test
    void inTheHubAChangeIsFreeAndNoDroneFollowsThePartyOut() {
        var party = new Expedition(Expedition.DESERTED, 1, 1);
        swap(party.game, 0, "web");
        launch(party.game, 0, "web");
        assertTrue(party.game.world.drones().squadron.isOut(0));

        party.goTo("practice", 1);
        assertFalse(party.game.world.drones().squadron.isOut(0));
        assertEquals(0, party.game.world.core().lures.reach[0]);
    }

    private static void swap(Sandbox match, int pilot, String kind) {
        Drones drones = match.world.drones();
        match.send(
                pilot,
                drones.swap
                        .newCommand()
                        .set(drones.swap.drone, drones.bays.kinds.ids().indexOf(kind)));
    }
}
