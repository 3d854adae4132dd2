package dev.rowlock.dungeon.arsenal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.tally.Count;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.dungeon.weapon.WeaponControls;
import dev.rowlock.sim.Statistics;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HandlingTest {
    private final Gallery gallery = new Gallery("rail");
    private final Sandbox game = gallery.game;
    private final Guns guns = gallery.guns;
    private final WeaponControls controls = gallery.arsenal.controls;

    static List<String> weapons() {
        return new Armoury(Sandbox.BUILT_IN).weapons.ids();
    }

    @Test
    void aReloadTakesItsTimeAndMovesRoundsFromTheReserve() {
        guns.rounds[0] = 1;
        guns.reserve[0] = guns.spec(0).ammunition().reserve() + 10;
        int reserve = guns.reserve[0];
        gallery.press(controls.reload, 0);
        assertEquals(guns.reloadTicks(0), game.tickUntil(() -> guns.rounds[0] > 1));
        assertEquals(guns.magazine(0), guns.rounds[0]);
        assertEquals(reserve - guns.magazine(0) + 1, guns.reserve[0]);
    }

    @Test
    void aReloadTakesNoMoreThanTheReserveHolds() {
        var scarce = new Gallery(Gallery.with("/weapons/rail/ammunition/restockSeconds", "10"), "rail");
        scarce.guns.rounds[0] = 0;
        scarce.guns.reserve[0] = 2;
        scarce.press(scarce.arsenal.controls.reload, 0);
        scarce.game.tickUntil(() -> scarce.guns.rounds[0] > 0);
        assertEquals(List.of(2, 0), List.of(scarce.guns.rounds[0], scarce.guns.reserve[0]));
    }

    @Test
    void firingTheLastRoundStartsAReload() {
        guns.rounds[0] = 1;
        game.fireOnce(0);
        assertEquals(guns.reloadTicks(0), guns.grips.reloadTicks[0]);
    }

    @Test
    void aSwitchCancelsAReloadAndEachSlotKeepsItsOwnRounds() {
        guns.rounds[0] = 1;
        gallery.press(controls.reload, 0);
        gallery.press(controls.draw, WeaponControls.OTHER_SLOT);
        game.tick(200);
        game.fireOnce(0);
        assertEquals(0, game.count(gallery.arsenal.events.reloaded));
        assertEquals(1, guns.rounds[0]);
        assertEquals(guns.magazine(1) - 1, guns.rounds[1]);
    }

    @Test
    void aSwitchDoesNotShortenTheWaitForTheNextShot() {
        game.fireOnce(0);
        gallery.press(controls.draw, 1);
        gallery.hold(true);
        assertEquals(guns.cooldownTicks(0) - 1, game.tickUntil(() -> game.count(game.world.events().shot) == 2));
    }

    @Test
    void aRefusedActionIsAnEventWithItsReason() {
        gallery.press(controls.draw, 0);
        game.fireOnce(0);
        game.tick(1);
        game.fireOnce(0);
        gallery.press(controls.reload, 0);
        gallery.press(controls.reload, 0);
        guns.grips.reloadTicks[0] = 0;
        guns.rounds[0] = 0;
        guns.reserve[0] = 0;
        gallery.press(controls.reload, 0);
        game.pilots.conditions.stunnedTicks[0] = 10;
        gallery.press(controls.draw, 1);
        game.pilots.hp[0] = 0;
        gallery.press(controls.reload, 0);
        assertEquals(
                List.of(
                        Refusal.BAD_SLOT,
                        Refusal.TOO_SOON,
                        Refusal.RELOADING,
                        Refusal.EMPTY,
                        Refusal.STUNNED,
                        Refusal.DEAD),
                gallery.refusals());
        assertEquals(6, gallery.arsenal.tallies.ofRun(0, Count.REFUSALS));
        assertEquals(1, gallery.arsenal.tallies.ofRun(0, Count.SHOTS));
    }

    @Test
    void anEmptySlotIsABadSlot() {
        guns.equip(1, Armoury.NONE, Armoury.NONE);
        gallery.press(controls.draw, WeaponControls.OTHER_SLOT);
        assertEquals(List.of(Refusal.BAD_SLOT), gallery.refusals());
        assertEquals(0, guns.inHand(0));
    }

    @Test
    void aHeldTriggerWaitsInSilenceAndIsRefusedOnlyOnceForAStun() {
        gallery.hold(true);
        game.tick(600);
        assertTrue(game.count(gallery.arsenal.events.reloaded) > 0);
        assertEquals(List.of(), gallery.refusals());
        game.pilots.conditions.stunnedTicks[0] = 120;
        int shots = game.count(game.world.events().shot);
        game.tick(120);
        assertEquals(List.of(Refusal.STUNNED), gallery.refusals());
        assertEquals(shots, game.count(game.world.events().shot));
    }

    @ParameterizedTest
    @MethodSource("weapons")
    void aPilotWithNoAmmunitionAtAllFiresAgainWithinFourSeconds(String weapon) {
        guns.equip(0, gallery.number(weapon), Armoury.NONE);
        guns.rounds[0] = 0;
        guns.reserve[0] = 0;
        gallery.hold(true);
        assertTrue(game.tickUntil(() -> game.count(game.world.events().shot) > 0) < 240);
        assertEquals(List.of(Refusal.EMPTY), gallery.refusals());
    }

    @Test
    void shotsHitsDamageAndKillsAreCountedForTheRunAndForTheMatch() {
        game.enemies.hp[gallery.dummy(12, 10)] = 50;
        gallery.dummy(14, 10);
        gallery.shoot();
        long damage = 50L + guns.damage(0);
        assertEquals(damage, gallery.arsenal.tallies.ofRun(0, Count.DAMAGE));
        game.world.core().enrolment.enrol(0);
        assertEquals(0, gallery.arsenal.tallies.ofRun(0, Count.DAMAGE));
        assertEquals(
                Map.of("shots", 1L, "refusals", 0L, "hits", 2L, "damage", damage, "kills", 1L),
                Statistics.of(game.simulation.state(), 0));
    }
}
