package dev.rowlock.dungeon.versus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Screen;
import dev.rowlock.sim.scene.Results;
import dev.rowlock.sim.scene.Subject;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class VersusLookTest {
    @Test
    void aFragIsToldToItsMakerItsVictimAndTheScoreboard() {
        var duel = new Duel();
        var screen = new Screen(duel.box);
        duel.frag(0, 1);
        screen.draw();
        assertTrue(screen.hud(0).contains("You downed Pilot") && screen.hud(0).contains("1 / 10"), screen.hud(0));
        assertTrue(screen.hud(1).contains("Pilot downed you") && screen.hud(1).contains("Back in 3"), screen.hud(1));
    }

    @Test
    void standInsAreNotDrawn() {
        var duel = new Duel();
        var screen = new Screen(duel.box);
        assertEquals(2, duel.box.enemies.size());
        assertEquals(Optional.empty(), screen.scene.spotOf(new Subject("enemies", 0)));
        assertTrue(screen.scene.spotOf(new Subject("pilots", 0)).isPresent());
    }

    @Test
    void theWinnerIsAnnouncedAndHeadsTheResults() {
        var duel = new Duel(Duel.with("/fragsToWin", "1"), 2);
        var screen = new Screen(duel.box);
        duel.frag(1, 0);
        duel.box.tick(60);
        screen.draw();
        assertTrue(screen.hud(1).contains("You win round 1"), screen.hud(1));
        assertTrue(screen.hud(0).contains("Pilot wins round 1"), screen.hud(0));
        assertTrue(screen.moments().contains("Pilot won round 1"));
        assertEquals(
                new Results.Score(1, "Pilot", List.of("1", "1", "0", "1")),
                screen.director.presenter().results().scores().get(0));
    }
}
