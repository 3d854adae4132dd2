package dev.rowlock.dungeon.arsenal;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.crystal.Crystals;
import dev.rowlock.dungeon.crystal.Pickups;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.tally.Count;
import dev.rowlock.dungeon.weapon.ArmourySpec;
import dev.rowlock.dungeon.weapon.Guns;
import java.util.List;
import org.junit.jupiter.api.Test;

class CrystalTest {
    private final Gallery gallery = new Gallery(new Sandbox(Gallery.with("/crystals/chance", "1"), 2));
    private final Sandbox game = gallery.game;
    private final Crystals crystals = gallery.arsenal.crystals;
    private final ArmourySpec.Crystals spec = gallery.arsenal.armoury.spec.crystals();

    @Test
    void aKillDropsACrystalThatFliesToANearPilotAndCountsForTheParty() {
        game.kill(0, "dummy", 13, 9);
        assertEquals(1, crystals.pickups.size());
        assertTrue(game.tickUntil(() -> crystals.pickups.size() == 0) < 30);
        assertEquals(List.of(1, 1), List.of(crystals.heldBy(0), crystals.heldBy(1)));
    }

    @Test
    void aCrystalThatNobodyNearsIsLost() {
        crystals.drop(fixed(25), fixed(25), 1);
        assertEquals(spec.seconds() * Ticks.PER_SECOND, game.tickUntil(() -> crystals.pickups.size() == 0));
        assertEquals(0, crystals.heldBy(0));
    }

    @Test
    void weaponsLevelUpAtEachThresholdAndEvolveAtTheLast() {
        Guns guns = gallery.guns;
        int first = spec.thresholds().get(0);
        collect(first - 1);
        assertEquals(60, guns.damage(0));
        collect(1);
        assertEquals(64, guns.damage(0));
        assertEquals(1, guns.targets(0));
        collect(spec.thresholds().get(spec.thresholds().size() - 1) - first - 1);
        assertEquals(0, game.count(crystals.evolved));
        collect(1);
        collect(100);
        assertEquals(2, game.count(crystals.evolved));
        assertEquals(2, guns.targets(0));
        game.world.core().enrolment.enrol(0);
        assertEquals(60, guns.damage(0));
    }

    @Test
    void aNukeClearsTheScreenOfAllButBossesAndItsKillsScore() {
        gallery.dummy(20, 10);
        game.enemies.boss[gallery.dummy(14, 14)] = 1;
        gallery.dummy(30, 30);
        game.bullets.ticksLeft[game.bullets.spawn(fixed(15), fixed(10), 1, 1)] = 100;
        collect(Pickups.NUKE);
        assertEquals(2, game.enemies.size());
        assertEquals(0, game.bullets.size());
        assertEquals(1, gallery.arsenal.tallies.ofRun(0, Count.KILLS));
        assertEquals(10, game.pilots.experience[0]);
    }

    @Test
    void delveDropsNoCrystals() {
        Sandbox delve = Sandbox.delve(Gallery.with("/crystals/chance", "1"), 1, 1);
        delve.kill(0, "drone", Sandbox.tiles(delve.pilots.x[0]), Sandbox.tiles(delve.pilots.y[0]));
        assertEquals(1, delve.pilots.kills[0]);
        assertEquals(0, delve.world.arsenal().crystals.pickups.size());
    }

    private void collect(int worth) {
        crystals.drop(game.pilots.x[0], game.pilots.y[0], worth);
        game.tick(1);
    }
}
