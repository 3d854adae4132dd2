package dev.rowlock.dungeon.arsenal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Allocation;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.Screen;
import dev.rowlock.dungeon.crystal.Pickups;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.upgrade.Hands;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.scene.MenuKey;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Verb;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArsenalLookTest {
    private final Screen screen = new Screen(1);
    private final Gallery gallery = new Gallery(screen.box);

    @Test
    void anUnlockIsNewsWhenItIsEarnedButNotToAViewThatStartsLater() {
        Sandbox box = Sandbox.delve(Sandbox.BUILT_IN, 1, 1);
        box.world.delve().orElseThrow().travel(0, 1);
        var early = new Screen(box);
        box.world.arsenal().loadouts.renown[0] = 2;
        early.draw();
        assertTrue(early.hud(0).contains("Unlocked: Rail"));
        assertEquals(-1, new Screen(box).hud(0).indexOf("Unlocked"));
    }

    @Test
    void theHudShowsTheRoundsAndTheKeysReloadAndSwitch() {
        screen.box.fireOnce(0);
        screen.draw();
        assertTrue(screen.hud(0).contains("47 / 48"), screen.hud(0));
        tap("reload");
        assertTrue(screen.hud(0).contains("Reloading"), screen.hud(0));
        tap("switchWeapon");
        assertTrue(screen.hud(0).contains("Shotgun \n6 / 6"), screen.hud(0));
    }

    @Test
    void everyWeaponCanBeChosenInTheMenu() {
        tap("loadout");
        var chosen = new HashSet<Integer>(List.of(gallery.guns.weapon[1]));
        for (int entry = 0; entry < gallery.arsenal.armoury.weapons.size(); entry++) {
            screen.view(0).cursor().moveTo(entry);
            screen.view(0).cursor().press(MenuKey.of(Verb.FIRST));
            screen.steer();
            screen.draw();
            chosen.add(gallery.guns.weapon[0]);
        }
        assertEquals(gallery.arsenal.armoury.weapons.size(), chosen.size());
        assertEquals(0, screen.box.simulation.roster().refusedCommands(0));
    }

    @Test
    void everyCardHasAnIconOfItsOwn() {
        Hands hands = screen.box.hands;
        var icons = new HashSet<Icon>();
        for (int upgrade = 0; upgrade < hands.upgrades.size(); upgrade++) {
            hands.offered.clear(0);
            hands.offered.add(0, upgrade);
            screen.draw();
            icons.add(screen.view(0).cards().get(0).icon());
        }
        assertEquals(hands.upgrades.size(), icons.size());
    }

    @Test
    void aCriticalHitShowsALargerNumberThanAPlainOne() {
        assertEquals(TextSize.SMALL, numberSize("0"));
        assertEquals(TextSize.LARGE, numberSize("1"));
    }

    @Test
    void anEvolutionAndANukeRumbleThePad() {
        for (int worth : new int[] {1000, Pickups.NUKE}) {
            var fresh = new Screen(1);
            fresh.box.world.arsenal().crystals.drop(fresh.box.pilots.x[0], fresh.box.pilots.y[0], worth);
            fresh.box.tick(1);
            fresh.draw();
            assertTrue(fresh.view(0).motors().light() > 0);
        }
    }

    @Test
    void firingAndDrawingEveryWeaponAllocatesNothing() {
        Sandbox game = screen.box;
        game.give(0, "spread", "doubleshot", "poison", "splitShot", "deadeye");
        game.enemies.hp[gallery.dummy(12.5, 10)] = Integer.MAX_VALUE;
        game.enemies.hp[gallery.dummy(14, 11)] = Integer.MAX_VALUE;
        gallery.hold(true);
        tap("loadout");
        Allocation.assertNoneInSomeRound(() -> {
            for (int weapon = 0; weapon < gallery.arsenal.armoury.weapons.size(); weapon++) {
                gallery.guns.equip(0, weapon, 0);
                screen.view(0).cursor().turnTo(weapon);
                for (int tick = 0; tick < 70; tick++) {
                    game.tick(1);
                    screen.drawAfter(1.0 / Ticks.PER_SECOND);
                }
            }
        });
    }

    private static TextSize numberSize(String critChance) {
        var fresh = new Screen(new Sandbox(Gallery.with("/critChance", critChance), 1));
        fresh.box.spawn("dummy", 11.2, 10);
        fresh.box.fireOnce(0);
        fresh.draw();
        return fresh.scene.labels().stream()
                .filter(label -> label.text().toString().matches("\\d+"))
                .findFirst()
                .orElseThrow()
                .size();
    }

    private void tap(String action) {
        screen.controller.tap(Screen.action(action));
        screen.steer();
        screen.controller.endFrame();
        screen.box.tick(1);
        screen.draw();
    }
}
