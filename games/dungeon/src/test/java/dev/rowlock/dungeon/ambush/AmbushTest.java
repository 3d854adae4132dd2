package dev.rowlock.dungeon.ambush;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.Screen;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Stance;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.site.Vacancy;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AmbushTest {
    private static final int ROLLS = 1_000_000;

    private final Expedition trip = Vacancy.field(Vacancy.BARE, 2);
    private final Sandbox game = trip.game;
    private final Enemies enemies = trip.enemies;
    private final Ambushers ambushers = game.world.campaign().orElseThrow().ambushers();
    private final Chests chests = ambushers.chests;

    AmbushTest() {
        game.place(1, 3, 38);
    }

    @Test
    void oneChestInFiveIsAMimic() {
        Vacancy.assertOdds(
                0.2,
                IntStream.range(0, ROLLS)
                        .filter(roll -> ambushers.mimics.rollMimic())
                        .count(),
                ROLLS);
    }

    @Test
    void floorsHoldChestsMimicsAndGargoylesNoneOfWhichSeesTheEntrance() {
        var descent = new Expedition(Sandbox.BUILT_IN, 1, 1);
        Ambushers usual = descent.game.world.campaign().orElseThrow().ambushers();
        int plain = 0;
        int mimics = 0;
        int gargoyles = 0;
        for (int floor = 0; floor < 40; floor++) {
            descent.goTo("bastion", 4);
            for (int chest = 0; chest < usual.chests.size(); chest++) {
                assertFalse(descent.delve.floor.overlooksEntrance(usual.chests.x[chest], usual.chests.y[chest]));
                mimics += usual.chests.mimic[chest];
                plain += 1 - usual.chests.mimic[chest];
            }
            gargoyles += usual.statues.size();
        }

        assertTrue(mimics > 5 && plain > 2 * mimics && gargoyles > 20, mimics + " " + plain + " " + gargoyles);
    }

    @Test
    void aChestPaysOnceAndOnlyFromNearby() {
        chests.add(fixed(22), fixed(20), false);
        open();
        assertFalse(chests.isOpen(0));

        game.place(0, 20.5, 20);
        open();
        open();

        assertTrue(chests.isOpen(0));
        assertEquals(2, Vacancy.gearOnGround(trip, Rarity.MAGIC));
    }

    @Test
    void aMimicWakesOnlyWithinTwoAndAHalfTiles() {
        chests.add(fixed(17.4), fixed(20), true);
        game.tick(30);
        assertEquals(0, enemies.size());

        game.place(0, 19.85, 20);
        game.tick(1);

        assertEquals(0, chests.size());
        assertEquals("mimic", enemies.kinds.ids().get(enemies.kind[0]));
        assertTrue(enemies.stance(0).isAwake());
    }

    @Test
    void aMimicStaysAChestInASixtyDegreeViewEvenOnceItIsOpened() {
        look(0, 29);
        chests.add(fixed(21.5), fixed(20), true);
        open();
        game.tick(30);
        look(0, -29);
        game.tick(30);
        assertTrue(chests.isOpen(0));
        assertEquals(0, enemies.size());

        look(0, 31);
        assertEquals(1, enemies.size());
    }

    @Test
    void aFriendsViewHoldsAMimicUnlessAWallIsInTheWay() {
        game.place(1, 10, 20);
        chests.add(fixed(18), fixed(20), true);
        game.tick(30);
        assertEquals(0, enemies.size());

        game.wall(14, 18, 1, 5);
        game.tick(1);
        assertEquals(1, enemies.size());
    }

    @Test
    void aSlainMimicLeavesARarePieceOrBetter() {
        game.kill(0, "mimic", 26, 20);

        assertTrue(Vacancy.gearOnGround(trip, Rarity.RARE) >= 1);
    }

    @Test
    void nothingDrawnOrDoneByABotTellsAMimicFromAChest() {
        List<String> plain = approach(false);

        assertEquals(plain, approach(true));
        assertTrue(plain.toString().contains("Open the chest"));
    }

    @Test
    void aGargoyleWakesOnlyWithinItsSightRangeAndUnwatched() {
        int range = game.world.foes().noticeRange(enemies.kinds.ids().indexOf("gargoyle"));
        int gargoyle = ambushers.statues.carve(fixed(20) + range + fixed(0.2), fixed(20));
        look(0, 180);
        game.tick(30);
        look(0, 0);
        game.place(0, 20.4, 20);
        game.tick(30);
        assertEquals(Stance.DORMANT, enemies.stance(gargoyle));

        look(0, 35);
        game.tick(Enemies.THINK_EVERY_TICKS);

        assertTrue(enemies.stance(gargoyle).isAwake());
        assertTrue(game.world.core().damage.toEnemy(gargoyle, 100, 0) > 0);
    }

    @Test
    void aDormantGargoyleCannotBeHurtMovedOrWokenByShots() {
        int gargoyle = ambushers.statues.carve(fixed(23), fixed(20));

        game.intent(0).set(game.world.controls().fire, true);
        game.tick(120);
        game.world.core().damage.slay(gargoyle, 0);

        assertTrue(game.count(game.world.events().hit) > 0);
        assertEquals(enemies.maxHp[gargoyle], enemies.hp[gargoyle]);
        assertEquals(fixed(23), enemies.x[gargoyle]);
        assertEquals(Stance.DORMANT, enemies.stance(gargoyle));
    }

    @Test
    void theBotWalksPastADormantGargoyleToOpenAChestAndFiresNothing() {
        game.leave(1);
        ambushers.statues.carve(fixed(29), fixed(20));
        chests.add(fixed(26), fixed(20), false);

        assertTrue(Vacancy.flyUntil(trip, () -> chests.isOpen(0)) < 120);
        assertEquals(0, game.count(game.world.events().shot));
    }

    /** All that is shown, and all that a bot does, in each tick as it walks up to a chest that it faces and opens it. */
    private static List<String> approach(boolean isMimic) {
        Expedition walk = Vacancy.field(Vacancy.BARE, 1);
        Chests seen = walk.game.world.campaign().orElseThrow().ambushers().chests;
        seen.add(fixed(26), fixed(20), isMimic);
        var screen = new Screen(walk.game);
        var frames = new ArrayList<String>();
        Vacancy.flyUntil(walk, () -> {
            frames.add(describe(screen) + walk.game.intent(0).heldBits());
            walk.game.place(0, Math.min(Sandbox.tiles(walk.pilots.x[0]) + 0.2, 24.5), 20);
            screen.drawAfter(0.02);
            frames.add(describe(screen));
            return seen.isOpen(0);
        });
        return frames;
    }

    private static String describe(Screen screen) {
        var text = new StringBuilder(screen.hud(0) + screen.labels());
        for (Batch<Model> batch : screen.scene.models()) {
            for (int i = 0; i < batch.size(); i++) {
                text.append(List.of(
                        screen.scene.models().indexOf(batch),
                        batch.x(i),
                        batch.y(i),
                        batch.radians(i),
                        batch.scale(i),
                        batch.tint(i),
                        batch.subject(i)));
            }
        }
        return text + " "
                + List.of(
                        screen.scene.lights().size(),
                        screen.scene.markers().size(),
                        screen.view(0).minimap().dots().size());
    }

    private void open() {
        game.send(0, ambushers.open.newCommand());
    }

    private void look(int pilot, double degrees) {
        game.intent(pilot).set(game.world.controls().aim, Fixed.angleOfDegrees(fixed(degrees)));
        game.tick(1);
    }
}
