package dev.rowlock.dungeon.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.loot.Hoard;
import dev.rowlock.sim.state.Table;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ForagingTest {
    private final Sandbox game = new Sandbox(1);
    private final Hoard hoard = new Hoard(game);
    private final Forager forager = new Forager(game.world, 0);
    private final DroneHandler handler = new DroneHandler(game.world, 0);

    @Test
    void aBotWalksToTheNearestItemThatItWantsAndCanSee() {
        game.wall(8, 8, 1, 5);
        hoard.lay("elixir", 7, 10);
        hoard.lay("elixir", 30, 10);
        int globe = hoard.lay("healthGlobe", 12, 10);
        int potion = hoard.lay("potion", 15, 10);
        assertEquals(potion, forager.chooseItem());

        hoard.give(0, "fury", "fury", "fury", "fury");
        assertEquals(Table.NO_ROW, forager.chooseItem());

        game.pilots.hp[0] = 900;
        assertEquals(globe, forager.chooseItem());
    }

    @Test
    void aBotDrinksOnlyWhenLittleWouldBeWastedAndOnlyOnceForOneWound() {
        hoard.give(0, "potion", "potion");
        game.pilots.hp[0] = 700;
        play(10);
        assertEquals(700, game.pilots.hp[0]);

        game.pilots.hp[0] = 100;
        play(30);
        assertEquals(450, game.pilots.hp[0]);
    }

    @Test
    void aBotKeepsItsDroneAndItsBoonsForACrowd() {
        hoard.give(0, "fury");
        IntStream.range(0, 3).forEach(i -> game.spawn("dummy", 14, 8 + 2 * i));
        play(10);
        assertTrue(game.world.drones().canLaunch(0));
        assertEquals("fury", hoard.carried(0).get(0));

        game.spawn("dummy", 10, 15);
        play(70);
        assertTrue(game.world.drones().squadron.isOut(0));
        assertEquals("", hoard.carried(0).get(0));
    }

    private void play(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            forager.useItems(game.intent(0));
            game.tick(1);
            handler.launchIfWorthwhile(game.intent(0));
            game.tick(1);
        }
    }
}
