package dev.rowlock.dungeon.loot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.pilot.Stats;
import dev.rowlock.sim.math.Fixed;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SlotTest {
    private final Sandbox game = new Sandbox(2);
    private final Hoard hoard = new Hoard(game);
    private final Loot loot = hoard.loot();

    @Test
    void aPilotHasFourSlotsAndNothingStacks() {
        IntStream.range(0, 5).forEach(i -> hoard.lay("potion", 10, 10));
        game.tick(1);

        assertEquals(List.of("potion", "potion", "potion", "potion"), hoard.carried(0));
        assertEquals(List.of("potion"), hoard.lying());
    }

    @Test
    void pickingUpWithNoRoomDoesNothingAndCostsNothing() {
        hoard.give(0, "potion", "fury", "potion", "elixir");
        int row = hoard.lay("overclock", 10, 10);
        long id = loot.ground.id[row];
        game.tick(10);

        assertEquals(List.of("potion", "fury", "potion", "elixir"), hoard.carried(0));
        assertEquals(id, loot.ground.id[row]);
        assertEquals(0, game.count(loot.events.taken));
    }

    @Test
    void lootBelongsToTheNearestPilotWhoReachesItAndHasRoom() {
        game.place(1, 11, 10);
        hoard.give(1, "fury", "fury", "fury");
        hoard.lay("potion", 10.6, 10);
        hoard.lay("elixir", 10.6, 10);
        hoard.lay("overclock", 20, 10);
        game.tick(1);

        assertEquals(List.of("fury", "fury", "fury", "potion"), hoard.carried(1));
        assertEquals(List.of("elixir", "", "", ""), hoard.carried(0));
        assertEquals(List.of("overclock"), hoard.lying());
    }

    @Test
    void nothingIsTakenRoundAWallOrByAPilotWhoIsDown() {
        game.wall(20, 20, 1, 1);
        game.place(0, 19.55, 20.4);
        hoard.lay("potion", 20.2, 19.9);
        game.pilots.hp[1] = 0;
        hoard.lay("elixir", 10, 12);
        game.tick(1);

        assertEquals(List.of("potion", "elixir"), hoard.lying());
    }

    @Test
    void aHealthGlobeIsTakenOnTouchEvenWithFullSlots() {
        hoard.give(0, "fury", "fury", "fury", "fury");
        game.pilots.hp[0] = 500;
        hoard.lay("healthGlobe", 10, 10);
        game.tick(1);

        assertEquals(580, game.pilots.hp[0]);
        assertEquals(List.of(), hoard.lying());
    }

    @Test
    void useIsAPressWithASlot() {
        hoard.give(0, "elixir", "fury", "potion");
        game.pilots.hp[0] = 100;
        hoard.use(0, 2);

        assertEquals(450, game.pilots.hp[0]);
        assertEquals(List.of("elixir", "fury", "", ""), hoard.carried(0));
    }

    @Test
    void drinkingWhenUnhurtDoesNothingAndCostsNothing() {
        hoard.give(0, "potion");
        hoard.use(0, 0);

        assertEquals(List.of("potion", "", "", ""), hoard.carried(0));
        assertEquals(1, game.count(loot.events.balked));
    }

    @Test
    void aPilotWhoIsStunnedOrDownCanNeitherUseNorDrop() {
        game.pilots.conditions.stunnedTicks[0] = 60;
        game.pilots.hp[1] = 0;
        for (int pilot = 0; pilot < 2; pilot++) {
            hoard.give(pilot, "fury");
            hoard.use(pilot, 0);
            hoard.drop(pilot, 0);

            assertEquals("fury", hoard.carried(pilot).get(0));
        }
    }

    @Test
    void aDroppedItemStaysDownUntilThePilotHasSteppedAway() {
        hoard.give(0, "potion", "fury");
        long id = loot.slots.id[1];
        hoard.drop(0, 1);
        game.tick(30);
        assertEquals(List.of("fury"), hoard.lying());

        game.place(0, 15, 10);
        game.tick(1);
        hoard.walkTo(0, 0);
        assertEquals(id, loot.slots.id[1]);
    }

    @Test
    void aBoonLastsItsTimeAndASecondOfAKindOnlyStartsItAgain() {
        hoard.give(0, "fury", "fury", "overclock");
        hoard.use(0, 0);
        game.tick(100);
        hoard.use(0, 2);
        hoard.use(0, 1);
        Stats stats = game.pilots.stats;
        assertEquals(1.6, Sandbox.tiles(stats.get(0, Stat.DAMAGE)), 0.001);
        assertEquals(1.6, Sandbox.tiles(stats.get(0, Stat.FIRE_RATE)), 0.001);
        assertEquals(Fixed.ONE, stats.get(1, Stat.DAMAGE));

        assertEquals(12 * 60, 1 + game.tickUntil(() -> stats.get(0, Stat.DAMAGE) == Fixed.ONE));
    }

    @Test
    void aCureEndsAPinAndASilenceEvenAtFullHealth() {
        hoard.give(0, "elixir");
        game.pilots.conditions.pinnedTicks[0] = 600;
        game.pilots.conditions.silencedTicks[0] = 600;
        hoard.use(0, 0);

        assertTrue(game.pilots.conditions.canMove(0));
        assertEquals(0, game.pilots.conditions.silencedTicks[0]);
    }

    @Test
    void aBlastHurtsWhatIsNearAndNotBehindAWall() {
        hoard.give(0, "shockCharge");
        game.wall(7, 8, 1, 5);
        int near = game.spawn("dummy", 14, 10);
        int far = game.spawn("dummy", 17, 10);
        int sheltered = game.spawn("dummy", 6, 10);
        hoard.use(0, 0);

        assertEquals(400, game.enemies.maxHp[near] - game.enemies.hp[near]);
        assertEquals(game.enemies.maxHp[far], game.enemies.hp[far]);
        assertEquals(game.enemies.maxHp[sheltered], game.enemies.hp[sheltered]);
    }

    @Test
    void anotherFeatureCanClaimItemsBeforeTheSlots() {
        loot.offerFirstTo(
                (pilot, from, row) -> from.kind[row] == hoard.kind("fury") && loot.stash.receive(pilot, from, row));
        hoard.lay("fury", 10, 10);
        hoard.lay("potion", 10, 10);
        game.tick(1);

        assertEquals("fury", hoard.nameIn(loot.stash, 0));
        assertEquals(List.of("potion", "", "", ""), hoard.carried(0));
    }
}
