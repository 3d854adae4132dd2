package dev.rowlock.dungeon.look.skill;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.Screen;
import dev.rowlock.dungeon.look.loot.Player;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClassesLookTest {
    private final Sandbox game = new Sandbox(1);
    private final Classes classes = game.world.classes();
    private final Player player = new Player(game);

    @Test
    void aSkillsKeyUsesItAndTheBarShowsItsCostAndThenWhyItIsRefused() {
        player.press(Key.DIGIT_2);
        assertTrue(player.hud().contains("Ranger 55"), player.hud());
        assertTrue(player.view().motors().heavy() > 0);

        player.press(Key.PAD_SHIFT_NORTH);
        assertTrue(player.hud().contains("Not ready yet"), player.hud());
    }

    @Test
    void aGamepadChoosesAClassBesideTheHull() {
        Stream.of(Key.PAD_SHIFT_LEFT_THUMB, Key.PAD_RIGHT_BUMPER, Key.PAD_DOWN, Key.PAD_SOUTH, Key.PAD_EAST)
                .forEach(player::press);

        assertTrue(player.hud().contains("Paladin"), player.hud());
    }

    @Test
    void aRaisedBlockAndASkillInProgressEachShow() {
        int plain = player.models().size();
        player.press(Key.LEFT_CONTROL);
        assertEquals(plain + 1, player.models().size());

        player.press(Key.DIGIT_3, Key.LEFT_CONTROL);
        assertEquals(plain + 2, player.models().size());
    }

    @Test
    void everySkillHasAnIconOfItsOwnAndIsWordedFromTheContent() {
        List<SkillFace> faces = SkillFace.of(game.world);

        assertEquals(
                faces.size(), faces.stream().map(SkillFace::icon).distinct().count());
        assertEquals(
                List.of(
                        "Lands on what you aim at, up to 10 tiles away",
                        "After 0.7 s:",
                        "Deals 650 within 3.2 tiles",
                        "50 energy, every 12 s"),
                faces.get(classes.skills.ids().indexOf("meteor")).lines());
    }

    @Test
    void aSkillsKeyPicksACardInsteadButNotInTheMomentThatCardsAppear() {
        var screen = new Screen(1);
        screen.steer();
        screen.box.kill(0, "warden", 14, 10);
        screen.controller.tap(Screen.action("skill1"));
        screen.steer();
        assertEquals(0, screen.box.hands.held.size(0));

        screen.drawAfter(0.25);
        screen.drawAfter(0.25);
        screen.steer();
        screen.box.tick(1);
        assertEquals(1, screen.box.hands.held.size(0));
        assertEquals(0, screen.box.count(screen.box.world.classes().events.used));
    }
}
