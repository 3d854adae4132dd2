package dev.rowlock.jme.input;

import dev.rowlock.sim.steering.Key;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The state of the keyboard, mouse and gamepads. Without the focus, all of them are at rest. */
public final class Devices {
    private static final List<Key> PAD_KEYS =
            Arrays.stream(Key.values()).filter(Key::isPad).toList();

    // The gap between the two levels keeps a trembling stick from pressing twice.
    static final float PRESSED_ABOVE = 0.6f;
    static final float RELEASED_BELOW = 0.4f;

    private final Gamepads gamepads;
    private final Listener listener;
    private final List<PadReader> readers;
    private final Set<Key> held = EnumSet.noneOf(Key.class);
    private final Set<Key> tapped = EnumSet.noneOf(Key.class);
    private float pointerX = 0.5f;
    private float pointerY = 0.5f;
    private boolean hasFocus = true;
    private @Nullable Pad lastPad;

    /** Devices at rest, in a window that has the focus. */
    public Devices(Gamepads gamepads, Listener listener) {
        this.gamepads = gamepads;
        this.listener = listener;
        readers = gamepads.pads().stream().map(PadReader::new).toList();
    }

    /** Reports that a key or mouse button went down. Returns whether the listener used it up. */
    public boolean press(Key key) {
        if (!hasFocus) {
            return true;
        }
        lastPad = null;
        if (listener.pressed(key)) {
            return true;
        }
        held.add(key);
        tapped.add(key);
        if (key == Key.MOUSE_LEFT) {
            listener.clicked();
        }
        return false;
    }

    /** Reports that a key or mouse button came up. */
    public void release(Key key) {
        held.remove(key);
    }

    /** Reports where the pointer is, as fractions of the window from its top left corner. */
    public void point(float x, float y) {
        pointerX = x;
        pointerY = y;
        if (hasFocus) {
            lastPad = null;
            listener.pointed();
        }
    }

    /** Reports whether the window has the focus. */
    public void setFocus(boolean focus) {
        hasFocus = focus;
        held.clear();
    }

    /** Reads the gamepads, and tells the listener what changed. */
    public void pollPads(float elapsedSeconds) {
        gamepads.poll();
        for (int i = 0; i < readers.size(); i++) {
            readers.get(i).poll(elapsedSeconds);
        }
    }

    /** Forgets the keys that went down and up again within this frame. */
    public void endFrame() {
        tapped.clear();
    }

    /** Whether a key or mouse button is down, or was for a moment in this frame. */
    public boolean isDown(Key key) {
        return held.contains(key) || tapped.contains(key);
    }

    /** Whether a key or mouse button is down now. */
    public boolean isHeld(Key key) {
        return held.contains(key);
    }

    /** Whether the window has the focus. */
    public boolean hasFocus() {
        return hasFocus;
    }

    /** The gamepad that was last used, or null if the keyboard or mouse has been since. */
    public @Nullable Pad lastPad() {
        return lastPad;
    }

    /** The sockets for gamepads, empty ones included. */
    public List<? extends Pad> pads() {
        return gamepads.pads();
    }

    /** How far across the window the pointer is, from 0 to 1. */
    public float pointerX() {
        return pointerX;
    }

    /** How far down the window the pointer is, from 0 to 1. */
    public float pointerY() {
        return pointerY;
    }

    /** Turns a pad's levels into presses and commands, and repeats a held direction as a keyboard would. */
    private final class PadReader {
        private final Pad pad;
        private final Set<Key> down = EnumSet.noneOf(Key.class);
        private final Repeater repeater = new Repeater();
        private boolean wasStartDown;
        private @Nullable Command repeating;

        PadReader(Pad pad) {
            this.pad = pad;
        }

        void poll(float elapsedSeconds) {
            for (int i = 0; i < PAD_KEYS.size(); i++) {
                Key key = PAD_KEYS.get(i);
                float value = pad.value(key);
                if (value > PRESSED_ABOVE && down.add(key) && hasFocus) {
                    pressed(key);
                } else if (value < RELEASED_BELOW && down.remove(key)) {
                    repeating = null;
                }
            }
            if (pad.isStartDown() && !wasStartDown && hasFocus) {
                lastPad = pad;
                listener.command(Command.MENU);
            }
            wasStartDown = pad.isStartDown();
            if (repeating != null && repeater.isDue(elapsedSeconds) && hasFocus) {
                listener.command(repeating);
            }
        }

        private void pressed(Key key) {
            lastPad = pad;
            Command command = switch (key) {
                case PAD_UP, PAD_STICK_UP -> Command.UP;
                case PAD_DOWN, PAD_STICK_DOWN -> Command.DOWN;
                case PAD_LEFT, PAD_STICK_LEFT -> Command.LEFT;
                case PAD_RIGHT, PAD_STICK_RIGHT -> Command.RIGHT;
                case PAD_SOUTH -> Command.CONFIRM;
                case PAD_EAST -> Command.BACK;
                case PAD_WEST -> Command.ERASE;
                default -> null;
            };
            if (!listener.pressed(key) && command != null) {
                repeating = command == Command.CONFIRM || command == Command.BACK ? null : command;
                repeater.restart();
                listener.command(command);
            }
        }
    }
}
