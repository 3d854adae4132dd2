package dev.rowlock.dungeon.look.loot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.loot.Hoard;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LootLookTest {
    private final Sandbox game = Sandbox.delve(Expedition.DESERTED, 1, 1);
    private final Hoard hoard = new Hoard(game);
    private final Player player = new Player(game);

    @Test
    void theFourSlotsAreAlwaysOnScreen() {
        assertEquals(List.of("", "", "", ""), slots());

        hoard.give(0, "potion", "shockCharge");
        player.draw();
        assertEquals(List.of("Potion", "Shock Charge", "", ""), slots());
    }

    @Test
    void aGamepadUsesAndDropsItemsAndARefusalIsExplained() {
        hoard.give(0, "potion", "fury", "elixir");
        player.press(Key.PAD_LEFT);
        assertTrue(player.hud().contains("no need"), player.hud());

        player.press(Key.PAD_UP);
        assertTrue(player.hud().contains("Fury 12 s"), player.hud());

        player.press(Key.PAD_RIGHT_THUMB, Key.PAD_RIGHT);
        assertEquals(List.of("elixir"), hoard.lying());
        assertTrue(player.scene().labels().stream().anyMatch(label -> "Elixir".contentEquals(label.text())));
    }

    @Test
    void aGamepadWorksTheStashWhichClosesWhenThePilotIsNoLongerAtIt() {
        hoard.give(0, "potion", "fury");
        hoard.standAt(Station.STASH, 0);
        Stream.of(Key.PAD_SOUTH, Key.PAD_RIGHT, Key.PAD_SOUTH).forEach(player::press);
        assertEquals("fury", hoard.nameIn(hoard.loot().stash, 0));

        Stream.of(Key.PAD_LEFT, Key.PAD_UP, Key.PAD_UP, Key.PAD_UP, Key.PAD_SOUTH)
                .forEach(player::press);
        assertEquals(List.of("potion", "fury", "", ""), hoard.carried(0));

        hoard.standAt(Station.KEEPER, 0);
        player.draw();
        assertFalse(player.view().cursor().isShown());
    }

    private List<String> slots() {
        return player.view().panels().stream()
                .flatMap(panel -> panel.slots().stream())
                .filter(slot -> slot.action() != null && Belt.SLOT_KEYS.contains(slot.action()))
                .map(slot -> slot.name().toString())
                .toList();
    }
}
