package dev.rowlock.jme.input;

import dev.rowlock.sim.scene.MenuCursor;
import dev.rowlock.sim.scene.MenuKey;
import dev.rowlock.sim.steering.Key;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives one player's keys to the game's menu while they have one open, and keeps those keys from the game. */
final class MenuKeys {
    private static final List<Key> KEYS =
            Arrays.stream(Key.values()).filter(key -> MenuKey.of(key) != null).toList();

    private final Set<Key> down = EnumSet.noneOf(Key.class);

    /** A key stays the menu's until it is let go, so that the press which closes a menu does nothing in play. */
    private final Set<Key> taken = EnumSet.noneOf(Key.class);

    private final Repeater repeater = new Repeater();
    private @Nullable Key repeating;

    /** Follows the devices by a frame, and returns the mouse button that went down in the menu, if one did. */
    @Nullable
    Key poll(MenuCursor cursor, @Nullable Devices keyboard, @Nullable Pad pad, float elapsedSeconds) {
        Key click = null;
        boolean isShown = cursor.isShown();
        for (int i = 0; i < KEYS.size(); i++) {
            Key key = KEYS.get(i);
            float value = keyboard != null && keyboard.isDown(key) ? 1 : pad == null ? 0 : pad.value(key);
            if (value > Devices.PRESSED_ABOVE && down.add(key) && isShown) {
                click = press(cursor, key) ? click : key;
            } else if (value < Devices.RELEASED_BELOW) {
                down.remove(key);
            }
            if (isShown) {
                taken.add(key);
            } else if (!down.contains(key)) {
                taken.remove(key);
            }
            if (keyboard != null && isOver(key, keyboard)) {
                down.remove(key);
            }
        }
        repeat(cursor, elapsedSeconds);
        return click;
    }

    /** Counts every key as down already, so that none is a press until it has been let go. */
    void holdBack() {
        for (int i = 0; i < KEYS.size(); i++) {
            down.add(KEYS.get(i));
        }
        repeating = null;
    }

    boolean hasTaken(Key key) {
        return taken.contains(key);
    }

    /** Returns false for a mouse button, whose meaning depends on what is under the pointer. */
    private boolean press(MenuCursor cursor, Key key) {
        MenuKey meaning = MenuKey.of(key);
        if (meaning == null || (key.isMouse() && !meaning.isDirection())) {
            return false;
        }
        cursor.press(meaning);
        repeating = meaning.isDirection() ? key : null;
        repeater.restart();
        return true;
    }

    private void repeat(MenuCursor cursor, float elapsedSeconds) {

        if (repeating == null || !down.contains(repeating) || !cursor.isShown()) {
            repeating = null;
        } else if (repeater.isDue(elapsedSeconds)) {
            cursor.press(repeating);
        }
    }

    /** A key that went down and up within this frame is ready to be pressed again in the next. */
    private static boolean isOver(Key key, Devices keyboard) {
        return keyboard.isDown(key) && !keyboard.isHeld(key);
    }
}
