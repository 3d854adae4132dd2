package dev.rowlock.dungeon.height;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.loot.Hoard;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.Bot;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DescentTest {
    @ParameterizedTest
    @ValueSource(doubles = {10.05, 10.25, 10.45, 10.65, 10.85})
    void aBotOnAPlatformDropsOffItsEdgeToFetchWhatLiesUnderIt(double fromY) {
        var yard = new Yard();
        var hoard = new Hoard(yard.game);
        yard.land.platform(6, 10, 9, 4, Land.STOREY);
        yard.pilots.place(0, Sandbox.fixed(10.5), Sandbox.fixed(fromY), Land.STOREY);
        hoard.lay("fury", 10.5, 10.5);
        Bot bot = Sandbox.GAME.bot(yard.game.world, 0, 1).orElseThrow();

        for (int tick = 0; tick < 2 * Ticks.PER_SECOND; tick++) {
            bot.think(yard.game.intent(0));
            yard.game.tick(1);
        }

        assertEquals(1, yard.game.count(hoard.loot().events.taken));
    }
}
