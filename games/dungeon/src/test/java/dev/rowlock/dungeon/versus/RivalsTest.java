package dev.rowlock.dungeon.versus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.blast.Blast;
import dev.rowlock.dungeon.drone.Drones;
import dev.rowlock.dungeon.drone.Squadron;
import dev.rowlock.dungeon.loadout.Mount;
import dev.rowlock.dungeon.loadout.Quartermaster;
import dev.rowlock.dungeon.loot.Ground;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.dungeon.tally.Count;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.sim.math.Fixed;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RivalsTest {
    static List<String> weapons() {
        return new Armoury(Sandbox.BUILT_IN).weapons.ids();
    }

    @ParameterizedTest
    @MethodSource("weapons")
    void everyWeaponHurtsARivalAndNeverItsOwner(String weapon) {
        var duel = new Duel();
        duel.arm(weapon);
        duel.place(1, 8.8, 15.5, 0);
        duel.shoot();
        assertTrue(duel.lost(1) > 0);
        assertEquals(0, duel.lost(0));
    }

    @Test
    void aHitIsScaledByTheDamageFactorAndFeltOnce() {
        var duel = new Duel();
        duel.shoot();
        assertEquals(90, duel.lost(1));
        assertEquals(1, duel.box.count(duel.box.world.events().hurt));
        assertEquals(90, duel.box.world.arsenal().tallies.ofRun(0, Count.DAMAGE));
    }

    @Test
    void whatSoftensDamageToAPilotSoftensARivalsToo() {
        var duel = new Duel();
        Quartermaster quartermaster = duel.box.world.arsenal().quartermaster;
        quartermaster.change(
                1, Mount.PERK, duel.box.world.arsenal().armoury.perks.resolve("test", "", "daredevil"));
        duel.shoot();
        assertEquals(113, duel.lost(1));
    }

    @ParameterizedTest
    @CsvSource({
        "ranger, 0",
        "ranger, 1",
        "paladin, 0",
        "paladin, 1",
        "arcanist, 0",
        "arcanist, 1",
        "arcanist, 2",
        "arcanist, 3"
    })
    void everyHarmfulSkillHurtsARivalAndNeverItsOwner(String vocation, int slot) {
        var duel = new Duel();
        Classes classes = duel.box.world.classes();
        classes.vocations.kind[0] = classes.vocations.kinds.resolve("test", "", vocation);
        duel.place(0, 8.5, 14.5, 0);
        duel.place(1, 8.5, 17.5, 0);
        duel.box.intent(0).set(duel.box.world.controls().aim, Fixed.QUARTER_TURN);
        duel.box.intent(0).press(classes.controls.use, slot);
        duel.box.tickUntil(() -> duel.lost(1) > 0);
        duel.box.tick(60);
        assertEquals(1000, duel.pilots.hp[0]);
    }

    @Test
    void aPerfectBlockSendsAShotBackAndALateOneSoftensIt() {
        for (int earlyTicks : new int[] {0, 30}) {
            var duel = new Duel();
            duel.box.intent(1).set(duel.box.world.controls().aim, Fixed.HALF_TURN);
            duel.box.intent(1).set(duel.box.world.classes().controls.block, true);
            duel.box.tick(earlyTicks);
            duel.shoot();
            assertEquals(earlyTicks == 0 ? 270 : 0, duel.lost(0));
            assertEquals(earlyTicks == 0 ? 0 : 54, duel.lost(1));
        }
    }

    @Test
    void aBlastHurtsRivalsAndSparesItsOwner() {
        var duel = new Duel();
        new Blast(Fixed.of(5), 100).detonate(duel.box.world.core(), 0, duel.pilots.x[0], duel.pilots.y[0]);
        assertEquals(150, duel.lost(1));
        assertEquals(0, duel.lost(0));
    }

    @Test
    void poisonEarnsItsFragAndDoesNotOutliveItsVictim() {
        var duel = new Duel();
        duel.box.give(0, "poison");
        duel.box.fireOnce(0);
        duel.box.tickUntil(() -> duel.lost(1) > 0);
        duel.pilots.hp[1] = 1;
        duel.box.tickUntil(() -> !duel.pilots.isAlive(1));
        assertEquals(1, duel.versus.scores.frags[0]);
        duel.box.tickUntil(() -> duel.box.world.core().damage.reaches(1));
        duel.box.tick(60);
        assertEquals(0, duel.lost(1));
    }

    @Test
    void aHeavyHitShovesARival() {
        var duel = new Duel();
        duel.arm("rail");
        duel.shoot();
        duel.box.tick(30);
        assertEquals(10, Sandbox.tiles(duel.pilots.x[1]), 0.1);
    }

    @Test
    void aWebDroneSlowsARivalByHalfAtMostAndItsOwnerNotAtAll() {
        var duel = new Duel();
        Drones drones = duel.box.world.drones();
        int stride = duel.pilots.stride(0);
        drones.bays.kind[0] = drones.bays.kinds.resolve("test", "", "web");
        duel.box.intent(0).press(drones.launch);
        duel.box.tick(30);
        assertTrue(duel.pilots.stride(1) < stride);
        assertEquals(stride, duel.pilots.stride(0));
        duel.box.tickUntil(() -> duel.box.enemies.slowness[1] == Fixed.ONE);
        duel.box.tick(1);
        assertEquals(stride / 2.0, duel.pilots.stride(1), 1);
        duel.box.tickUntil(() -> duel.pilots.stride(1) == stride);
    }

    @Test
    void aDroneStopsRivalsShotsAndLetsItsOwnersThrough() {
        for (int owner = 0; owner < 2; owner++) {
            var duel = new Duel();
            Squadron squadron = duel.box.world.drones().squadron;
            squadron.x[owner] = Sandbox.fixed(8.7);
            squadron.y[owner] = duel.pilots.y[0];
            squadron.ticksLeft[owner] = 100;
            squadron.hitsLeft[owner] = 5;
            duel.shoot();
            assertEquals(owner == 0 ? 90 : 0, duel.lost(1));
            assertEquals(owner == 0 ? 5 : 4, squadron.hitsLeft[owner]);
        }
    }

    @Test
    void shotsPassThroughAPilotInGraceWhoLosesItByFiring() {
        var duel = new Duel();
        duel.pilots.graceTicks[0] = 600;
        duel.pilots.graceTicks[1] = 600;
        duel.shoot();
        assertEquals(0, duel.lost(1));
        assertEquals(0, duel.pilots.graceTicks[0]);
        assertTrue(duel.pilots.graceTicks[1] > 0);
    }

    @Test
    void aBridgeSheltersWhoeverIsUnderIt() {
        var duel = new Duel();
        duel.arm("rail");
        duel.place(0, 6.5, 15.5, 1.6);
        duel.shoot();
        assertEquals(0, duel.lost(1));
    }

    @Test
    void fragsGiveNoExperienceAndSoNoCards() {
        var duel = new Duel();
        duel.frag(0, 1);
        assertEquals(0, duel.pilots.experience[0]);
        assertFalse(duel.box.simulation.isHolding());
        assertEquals(0, duel.box.count(duel.box.world.events().kill));
    }

    @Test
    void aSupplyComesBackSomeTimeAfterItIsTaken() {
        var duel = new Duel();
        Supplies supplies = duel.versus.supplies;
        Ground ground = duel.box.world.loot().ground;
        assertEquals(supplies.sites().size(), ground.count());
        Supplies.Site site = supplies.sites().get(0);
        duel.pilots.place(0, site.point().x(), site.point().y(), site.point().z());
        duel.box.tick(1);
        assertEquals(supplies.sites().size() - 1, ground.count());
        duel.faceOff();
        assertEquals(
                site.periodTicks(),
                duel.box.tickUntil(() -> ground.count() == supplies.sites().size()));
    }
}
