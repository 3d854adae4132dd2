package dev.rowlock.dungeon.quest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Screen;
import dev.rowlock.dungeon.ambush.Chests;
import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.dungeon.look.loot.Player;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class QuestLookTest {
    private final Tale tale = new Tale(1);
    private final Player player = new Player(tale.game);

    @Test
    void aGiverIsMarkedUntilTheQuestIsTakenAndThenTheTrackerShowsIt() {
        assertTrue(labels().contains("!"));
        assertTrue(player.hud().contains("The Marshal has work for you"));

        tale.standBy(0, "marshal");
        player.press(Key.E);

        assertEquals(
                "Go.", Objects.requireNonNull(player.view().dialogue()).text().toString());
        assertFalse(labels().contains("!"));
        assertTrue(labels().contains("?"));
        assertTrue(player.hud().contains("Talk to Wick 0/1"), player.hud());
    }

    @Test
    void aCutsceneTakesTheCameraToWhatItSpeaksOf() {
        tale.standBy(0, "marshal");
        player.press(Key.E);
        player.press(Key.E);

        Screen screen = new Screen(tale.game);
        for (int frame = 0; frame < 60; frame++) {
            screen.drawAfter(0.05);
        }

        int portal = Portals.into(tale.trip.numberOf("crypt"));
        assertEquals(
                Units.tiles(tale.trip.delve.portals.x[portal]),
                screen.view(0).camera().x(),
                0.1);
    }

    @Test
    void theWaystoneIsWorkedByGamepadAlone() {
        tale.visit("bastion", 2);
        tale.goHome();
        tale.standAtWaystone(0);

        player.press(Key.PAD_SOUTH);
        player.press(Key.PAD_SOUTH);
        assertTrue(labels().contains("The Bastion, floor 2"), labels().toString());

        player.press(Key.PAD_RIGHT_BUMPER);
        player.press(Key.PAD_DOWN);
        player.press(Key.PAD_SOUTH);
        assertEquals("Grim", tale.trip.delve.difficulty().name());
    }

    @Test
    void aRelicBesideAChestHasTheFirstPressAndTheChestTheSecond() {
        var hunt = new Tale(
                new Edit(Tale.SHORT)
                        .set("ambushers.json", "/chests/chance", "1")
                        .content(),
                1);
        hunt.takeFight(0);
        hunt.visit("practice", 1);
        Relics relics = hunt.quests.relics;
        Chests chests = hunt.game.world.campaign().orElseThrow().ambushers().chests;
        chests.x[0] = relics.x[0];
        chests.y[0] = relics.y[0];
        hunt.game.pilots.place(0, relics.x[0], relics.y[0]);
        var hunter = new Player(hunt.game);
        assertFalse(hunter.hud().contains("Open the chest"));

        hunter.press(Key.E);
        assertEquals(List.of(true, false), List.of(relics.isUsed(0), chests.isOpen(0)));

        hunter.press(Key.E);
        assertTrue(chests.isOpen(0));
    }

    @Test
    void theCreditsRollUntilTheyAreSkipped() {
        tale.trip.delve.travel(0, Portals.CREDITS);
        player.draw();
        assertTrue(
                player.view().credits().stream().anyMatch(line -> "Thank you for playing".contentEquals(line.text())));

        player.press(Key.E);

        assertTrue(player.view().credits().isEmpty());
    }

    private List<String> labels() {
        return player.scene().labels().stream()
                .map(label -> label.text().toString())
                .toList();
    }
}
