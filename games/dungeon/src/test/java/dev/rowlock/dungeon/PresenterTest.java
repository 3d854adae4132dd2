package dev.rowlock.dungeon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Card;
import dev.rowlock.sim.scene.Results;
import dev.rowlock.sim.scene.Subject;
import dev.rowlock.sim.steering.Action;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PresenterTest {
    @Test
    void everyKindOfEnemyHasAModelOfItsOwnEvenOneFromAMod() {
        var screen = new Screen(1);
        List<String> kinds = screen.box.enemies.kinds.ids();
        kinds.forEach(kind -> screen.box.spawn(kind, 20 + 3 * kinds.indexOf(kind), 30));
        screen.draw();

        List<Model> shown = screen.scene.models().stream()
                .filter(batch -> batch.size() == 1
                        && batch.subject(0).orElseThrow().table().equals("enemies"))
                .map(Batch::shape)
                .toList();
        assertEquals(kinds.size(), shown.stream().map(Model::parts).distinct().count());
        assertEquals(Optional.of(new Subject("enemies", 1)), screen.scene.subjectAt(23, 30));
    }

    @Test
    void onlyThePilotWhoIsHurtSeesRedAndFeelsIt() {
        var screen = new Screen(2);
        screen.box.hurt(1, 100);
        screen.draw();

        assertTrue(screen.view(1).vignette() > 0 && screen.view(1).motors().heavy() > 0);
        assertEquals(0, screen.view(0).vignette() + screen.view(0).motors().heavy());
        assertTrue(screen.hud(1).contains("Health 900 / 1000"), screen.hud(1));
    }

    @Test
    void cardsSayWhatTheContentSaysAndAKeyPicksOne() {
        var screen = new Screen(
                new Edit(Sandbox.QUIET).set("upgrades.json", "/upgrades", """
                {'bigGun': {'weight': 1, 'botRating': 1, 'add': {'damage': -0.125, 'pellets': 2}, 'multiply': {'health': 1.5}},
                 'b': {'weight': 9, 'botRating': 1}, 'c': {'weight': 9, 'botRating': 1}}
                """).content(), 2);
        screen.box.place(1, 45, 45);
        screen.box.pilots.experience[0] = 140;
        screen.box.kill(0, "drone", 12, 10);
        screen.draw();

        Card card = screen.view(0).cards().stream()
                .filter(offered -> offered.title().toString().equals("Big Gun"))
                .findFirst()
                .orElseThrow();
        assertEquals(
                "+2 spread: more pellets, jumps or sweep\nx1.5 health\n-12.5% damage",
                card.body().toString());
        assertEquals("EPIC", card.tag().toString());
        assertEquals(List.of(), screen.view(1).cards());
        assertNotEquals("", screen.director.presenter().holdBanner("cards", 1));

        screen.controller.tap(card.action());
        screen.steer();
        screen.draw();
        assertTrue(screen.hud(0).contains("Big Gun x1"), screen.hud(0));
    }

    @Test
    void aPlayerMovesAndFiresAtThePointer() {
        var screen = new Screen(1);
        screen.controller.set(Action.DOWN, 1);
        screen.controller.set(Screen.action("fire"), 1);
        screen.controller.pointAt(2, 10);
        screen.steer();
        screen.box.tick(1);

        assertTrue(screen.box.pilots.y[0] > Fixed.of(10));
        assertEquals(180, Math.abs(Sandbox.degrees(screen.box.shots.vx[0], screen.box.shots.vy[0])), 0.5);
    }

    @Test
    void theControlsAreShownToAPlayerForAWhileAndNeverToAWatcher() {
        var screen = new Screen(2);
        screen.steer();
        screen.drawAfter(5.9);
        screen.draw();
        assertTrue(screen.hud(0).contains("Move"));
        assertFalse(screen.hud(1).contains("Move"));

        screen.drawAfter(1.2);
        screen.draw();
        assertFalse(screen.hud(0).contains("Move"));
    }

    @Test
    void aPilotWhoIsDownWatchesAFriend() {
        var screen = new Screen(2);
        screen.box.place(1, 30, 30);
        screen.draw();
        screen.box.hurt(0, 1000);
        screen.drawAfter(0.01);
        assertEquals(10, screen.view(0).camera().x(), 1);
        assertTrue(screen.hud(0).contains("You are down"));

        IntStream.range(0, 30).forEach(frame -> screen.drawAfter(0.1));
        assertEquals(30, screen.view(0).camera().x(), 0.1);
    }

    @Test
    void theEndOfARunIsShownMarkedAndRememberedInTheResults() {
        var screen = new Screen(1);
        screen.box.tick(120);
        screen.box.kill(0, "drone", 12, 10);
        screen.box.hurt(0, 1000);
        screen.box.tick(1);
        screen.draw();
        assertEquals(List.of("Run 1 began", "Pilot went down"), screen.moments());
        assertFalse(screen.hud(0).contains("The run is over"), "It might be only a prediction");
        screen.box.tick(36);
        screen.draw();
        assertTrue(screen.hud(0).contains("The run is over"), screen.hud(0));

        screen.box.tickUntil(
                () -> screen.box.world.survival().orElseThrow().run.number.get() == 2);
        Results results = screen.director.presenter().results();
        assertEquals("Best run: wave 1 in 0:02", results.title());
        assertEquals(List.of(new Results.Score(0, "Pilot", List.of("1", "0", "0", "1", "120", "1"))), results.scores());
        assertEquals(results, screen.resultsOfASuccessor());
    }
}
