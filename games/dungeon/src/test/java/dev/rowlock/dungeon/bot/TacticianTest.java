package dev.rowlock.dungeon.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.sim.Bot;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TacticianTest {
    private final Sandbox game = new Sandbox(1);
    private final Classes classes = game.world.classes();
    private final Bot bot = Sandbox.GAME.bot(game.world, 0, 1).orElseThrow();

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void pinnedInACrowdUnderFireABotUsesEverySkillOfItsClassAndIsNeverRefusedOne(int kind) {
        classes.vocations.kind[0] = kind;
        game.world.drones().bays.chargeTicksLeft[0] = Integer.MAX_VALUE;
        for (int i = 0; i < 4; i++) {
            game.spawn("dummy", 13, 8.5 + i);
        }
        for (int tick = 0; tick < 400; tick++) {
            classes.vocations.energy[0] = classes.vocations.maxEnergy;
            game.pilots.conditions.pinnedTicks[0] = 2;
            for (int bullet = 0; bullet < 6; bullet++) {
                game.bullets.spawn(Sandbox.fixed(8), Sandbox.fixed(10), 1, 1);
            }
            bot.think(game.intent(0));
            game.tick(1);
        }

        assertEquals(
                4,
                IntStream.range(0, game.log.size())
                        .filter(event -> game.log.type(event) == classes.events.used)
                        .map(event -> game.log.value(event, 2))
                        .distinct()
                        .count());
        assertEquals(0, game.count(classes.events.skillRefused));
    }

    @Test
    void aBotDrinksOnceHalfItsHealthIsGone() {
        game.hurt(0, 400);
        play(60);
        assertEquals(0, game.count(classes.events.drank));

        game.hurt(0, 200);
        play(60);
        assertEquals(1, game.count(classes.events.drank));
    }

    @Test
    void aBotReflectsABulletThatItCannotDodge() {
        game.pilots.conditions.pinnedTicks[0] = 100;
        int bullet = game.bullets.spawn(Sandbox.fixed(5), Sandbox.fixed(10), Sandbox.fixed(0.1), 100);
        game.bullets.launch(bullet, 0, Sandbox.fixed(0.15), Sandbox.fixed(9));
        play(80);

        assertEquals(1, game.count(classes.events.reflected));
        assertEquals(1000, game.pilots.hp[0]);
        assertFalse(classes.blocks.isRaised(0));
    }

    private void play(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            bot.think(game.intent(0));
            game.tick(1);
        }
    }
}
