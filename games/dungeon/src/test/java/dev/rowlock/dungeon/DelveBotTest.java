package dev.rowlock.dungeon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.delve.Journey;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Whereabouts;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Bot;
import dev.rowlock.sim.Setup;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DelveBotTest {
    private static final int TEN_MINUTES = 10 * 60 * Ticks.PER_SECOND;

    @ParameterizedTest
    @CsvSource({"1, 0", "4, 12"})
    void botsGoFromTheHubToABossKillAndBackToSpendTheirCards(int pilots, int delayTicks) {
        var match = new BotMatch(Setup.of(Sandbox.GAME, 1).withOption("mode", "delve"), pilots, delayTicks);
        World world = match.world;
        Journey journey = world.delve().orElseThrow().journey;

        playUntil(match, journey::isBossDead);
        playUntil(match, world.stage()::isHub);
        playUntil(match, () -> world.arsenal().hands.picksOwed(0) == 0);

        assertTrue(world.arsenal().hands.held.size(0) > 0);
        assertEquals(0, world.roster().refusedCommands(0));
    }

    @Test
    void aBotThatIsAboutToDieLeavesTheFloor() {
        Expedition trip = Expedition.below(2);
        Bot bot = Sandbox.GAME.bot(trip.game.world, 0, 1).orElseThrow();
        trip.pilots.hp[0] = 100;

        bot.think(trip.game.intent(0));
        trip.game.tick(Ticks.PER_SECOND + 1);

        assertEquals(Whereabouts.Status.ESCAPED, trip.pilots.whereabouts.of(0));
    }

    private static void playUntil(BotMatch match, BooleanSupplier isDone) {
        int deadline = match.world.tick() + TEN_MINUTES;
        while (!isDone.getAsBoolean()) {
            assertTrue(match.world.tick() < deadline, "The bots never got there");
            match.step();
        }
    }
}
