package dev.rowlock.dungeon.look.hint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Key;
import java.util.EnumMap;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeysTest {
    private static final List<Action> ACTIONS = Sandbox.GAME.actions();

    @Test
    void noTwoActionsShareANameOrADefaultKey() {
        var owners = new EnumMap<Key, String>(Key.class);
        for (Action action : ACTIONS) {
            for (Key key : action.defaults()) {
                assertEquals(null, owners.put(key, action.name()), key + " is also bound to " + action.name());
            }
        }

        assertFalse(owners.containsKey(Key.PAD_SHIFT), "Every chord would press it");
        assertEquals(
                ACTIONS.size(), ACTIONS.stream().map(Action::name).distinct().count());
    }

    @Test
    void everyActionIsOnTheKeyboardAndOnTheGamepad() {
        for (Action action : ACTIONS) {
            assertTrue(action.defaults().stream().anyMatch(key -> !key.isPad() && !key.isMouse()), action.name());
            assertTrue(action.defaults().stream().anyMatch(Key::isPad), action.name());
        }
    }
}
