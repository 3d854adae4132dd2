package dev.rowlock.dungeon.arsenal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.pilot.Pilots;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ExperienceTest {
    private final Sandbox game = new Sandbox(5);
    private final Pilots pilots = game.pilots;

    @Test
    void everyLivingPilotWithinATenthPastSightGetsAKillsFullExperience() {
        game.place(0, 20, 20);
        game.place(1, 20 + 14.29, 20);
        game.place(2, 20 + 14.31, 20);
        game.place(3, 20, 22);
        game.place(4, 20, 24);
        game.hurt(3, 1000);
        game.leave(4);

        game.kill(2, "drone", 20, 20);

        assertArrayEquals(new int[] {10, 10, 0, 0, 0}, Arrays.copyOf(pilots.experience, 5));
    }

    @Test
    void aBossIsWorthManyKills() {
        game.kill(0, "warden", 14, 10);

        assertEquals(150 * 10, pilots.experience[0]);
    }

    @Test
    void aLevelAddsAHundredHealthAndHealsThatMuch() {
        game.hurt(0, 400);
        pilots.experience[0] = 130;

        game.kill(0, "drone", 14, 10);
        assertEquals(1, pilots.level[0]);
        game.kill(0, "drone", 14, 10);

        assertEquals(2, pilots.level[0]);
        assertEquals(1100, pilots.maxHp(0));
        assertEquals(700, pilots.hp[0]);
        assertEquals(1, game.count(game.world.events().levelUp));
    }

    @Test
    void levelsStopAtFifteenAndEachOwesAPick() {
        pilots.experience[0] = Integer.MAX_VALUE - 1;

        game.kill(0, "drone", 14, 10);

        assertEquals(15, pilots.level[0]);
        assertEquals(2400, pilots.hp[0]);
        assertEquals(14, game.hands.picksOwed(0));
        assertEquals(Integer.MAX_VALUE, pilots.experience[0]);
    }
}
