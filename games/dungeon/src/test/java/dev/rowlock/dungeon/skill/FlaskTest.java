package dev.rowlock.dungeon.skill;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.weapon.Refusal;
import org.junit.jupiter.api.Test;

class FlaskTest {
    private final Drill drill = new Drill();
    private final Sandbox game = drill.game;
    private final Flasks flasks = drill.classes.flasks;

    @Test
    void aFlaskHealsTwiceWithAWaitBetweenAndIsThenEmpty() {
        game.hurt(0, 900);
        drill.drink();
        assertEquals(450, game.pilots.hp[0]);
        assertRefused(Refusal.TOO_SOON);

        game.tick(600);
        drill.drink();
        assertEquals(800, game.pilots.hp[0]);
        assertRefused(Refusal.EMPTY);
    }

    @Test
    void drinkingWhenUnhurtOrStunnedCostsNothingButASilenceIsNoBar() {
        assertRefused(Refusal.NEEDLESS);
        game.hurt(0, 100);
        game.pilots.conditions.stunnedTicks[0] = 1;
        game.pilots.conditions.silencedTicks[0] = 9;
        assertRefused(Refusal.STUNNED);
        assertEquals(2, flasks.draughts[0]);

        drill.drink();
        assertEquals(1000, game.pilots.hp[0]);
    }

    @Test
    void killsRefillItUpToItsSize() {
        flasks.draughts[0] = 1;
        flasks.kills[0] = flasks.spec.killsPerDraught() - 2;
        game.kill(0, "dummy", 20, 20);
        assertEquals(1, flasks.draughts[0]);

        game.kill(0, "dummy", 20, 20);
        game.kill(0, "dummy", 20, 20);
        assertEquals(2, flasks.draughts[0]);
        assertEquals(0, flasks.kills[0]);
    }

    @Test
    void theHubFillsIt() {
        Sandbox hub = Sandbox.delve(Expedition.DESERTED, 1, 1);
        hub.world.classes().flasks.draughts[0] = 0;
        hub.tick(1);

        assertEquals(2, hub.world.classes().flasks.draughts[0]);
    }

    private void assertRefused(Refusal reason) {
        drill.drink();
        assertEquals(reason, drill.reason(drill.classes.events.flaskRefused));
    }
}
