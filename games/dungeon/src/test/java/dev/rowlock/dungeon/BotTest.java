package dev.rowlock.dungeon;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.survival.Run;
import dev.rowlock.sim.Bot;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.math.Fixed;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotTest {
    private int presses;
    private int commands;

    /** Counts what a bot asks for and delivers none of it, as a very slow link would. */
    private final Intent unheard = new Intent(new Intent.Actions() {
        @Override
        public boolean press(long bits) {
            presses++;
            return true;
        }

        @Override
        public boolean send(Command command) {
            commands++;
            return true;
        }
    });

    @Test
    void fourBotsWithAJoinersDelayBeatTheFirstBoss() {
        var match = new BotMatch(Sandbox.BUILT_IN, 1, 4, 18);
        Run run = match.world.survival().orElseThrow().run;
        while (run.bossesSlain.get() == 0) {
            assertTrue(!run.isOver() && run.ticks.get() < 30 * 3600, "The boss outlasted them");
            match.step();
        }
        assertEquals(0, match.simulation.roster().refusedCommands(0));
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(ints = {0, 18})
    void fourBotsBeatTheFirstBossAndLoseTheRunInTheEnd(int delayTicks) {
        var match = new BotMatch(Sandbox.BUILT_IN, 1, 4, delayTicks);
        Run run = match.world.survival().orElseThrow().run;

        while (!run.isOver() && run.ticks.get() < 30 * 3600) {
            match.step();
        }

        assertTrue(run.bossesSlain.get() >= 1);
        assertTrue(run.isOver());
        assertEquals(0, match.simulation.roster().refusedCommands(0));
    }

    @Test
    void aBotStepsOutOfABulletsWayFromAnySide() {
        for (int heading = 0; heading < Fixed.TURN; heading += Fixed.TURN / 16) {
            var game = new Sandbox(1);
            Bot bot = botOf(game);
            int x = fixed(10) - Polar.x(heading, fixed(3));
            int y = fixed(10) - Polar.y(heading, fixed(3));
            game.bullets.launch(game.bullets.spawn(x, y, fixed(0.5), 100), heading, fixed(0.15), fixed(8));

            while (game.bullets.size() > 0) {
                bot.think(game.intent(0));
                game.tick(1);
            }

            assertEquals(1000, game.pilots.hp[0]);
        }
    }

    @Test
    void aBotThatSeesNoAnswerRepeatsAPickOnlyEveryThreeSeconds() {
        var game = new Sandbox(1);
        Bot bot = botOf(game);
        // Whatever it sends on arrival, such as its loadout, is not a pick.
        bot.think(unheard);
        game.kill(0, "warden", 14, 10);
        commands = 0;

        for (int call = 0; call < 600; call++) {
            bot.think(unheard);
        }

        assertEquals(4, commands);
    }

    @Test
    void aCorneredBotPressesDashOncePerCooldownAndNotAtAllWhileTimeStandsStill() {
        var game = new Sandbox(1);
        Bot bot = botOf(game);
        game.tick(90);
        game.pilots.graceTicks[0] = 1000;
        game.bullets.launch(game.bullets.spawn(fixed(10), fixed(10), fixed(3), 100), 0, 1, Fixed.ONE);

        for (int call = 0; call < 600; call++) {
            bot.think(unheard);
        }
        assertEquals(1, presses);
        for (int tick = 0; tick < 180; tick++) {
            game.tick(1);
            bot.think(unheard);
        }
        assertEquals(3, presses);
    }

    private static Bot botOf(Sandbox game) {
        return Sandbox.GAME.bot(game.world, 0, 1).orElseThrow();
    }
}
