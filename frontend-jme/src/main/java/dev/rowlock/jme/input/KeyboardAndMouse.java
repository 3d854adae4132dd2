package dev.rowlock.jme.input;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.system.AppSettings;
import dev.rowlock.sim.steering.Key;
import org.jspecify.annotations.Nullable;

/** Passes the engine's events on as physical keys and commands. */
public final class KeyboardAndMouse extends RawInputListenerAdapter {
    private final Devices devices;
    private final Listener listener;
    private final AppSettings window;

    private final Wheel wheel = new Wheel();
    private boolean isCommandKeyDown;

    /** The window's settings give its size, as it changes. */
    public KeyboardAndMouse(Devices devices, Listener listener, AppSettings window) {
        this.devices = devices;
        this.listener = listener;
        this.window = window;
    }

    @Override
    public void onKeyEvent(KeyInputEvent event) {
        int code = event.getKeyCode();
        Key key = KeyCodes.ofEngine(code);
        if (code == KeyInput.KEY_LMETA || code == KeyInput.KEY_RMETA) {
            isCommandKeyDown = event.isPressed() || event.isRepeating();
        } else if (event.isRepeating()) {
            give(repeatable(code));
        } else if (event.isPressed()) {
            if (key == null || !devices.press(key)) {
                give(command(code));
            }
        } else if (key != null) {
            devices.release(key);
        }
    }

    /** Reports a typed character, which the engine's own events would cut to 16 bits. */
    public void onCharacter(int codePoint) {
        if (devices.hasFocus()) {
            listener.typed(codePoint);
        }
    }

    @Override
    public void onMouseMotionEvent(MouseMotionEvent event) {
        if (event.getDeltaWheel() == 0) {
            point(event.getX(), event.getY());
            return;
        }
        if (!wheel.turnsANotch(event.getDeltaWheel(), event.getTime())) {
            return;
        }
        Key notch = event.getDeltaWheel() > 0 ? Key.MOUSE_WHEEL_UP : Key.MOUSE_WHEEL_DOWN;
        if (!devices.press(notch)) {
            give(notch == Key.MOUSE_WHEEL_UP ? Command.UP : Command.DOWN);
        }
        devices.release(notch);
    }

    @Override
    public void onMouseButtonEvent(MouseButtonEvent event) {
        Key key = switch (event.getButtonIndex()) {
            case MouseInput.BUTTON_LEFT -> Key.MOUSE_LEFT;
            case MouseInput.BUTTON_RIGHT -> Key.MOUSE_RIGHT;
            case MouseInput.BUTTON_MIDDLE -> Key.MOUSE_MIDDLE;
            default -> null;
        };
        if (key != null && event.isPressed()) {
            point(event.getX(), event.getY());
            devices.press(key);
        } else if (key != null) {
            devices.release(key);
        }
    }

    private void point(int x, int y) {
        devices.point((float) x / Math.max(1, window.getWidth()), 1 - (float) y / Math.max(1, window.getHeight()));
    }

    private void give(@Nullable Command command) {
        if (command != null && devices.hasFocus()) {
            listener.command(command);
        }
    }

    private @Nullable Command command(int code) {
        boolean isChord = isCommandKeyDown || devices.isHeld(Key.LEFT_CONTROL) || devices.isHeld(Key.RIGHT_CONTROL);
        return switch (code) {
            case KeyInput.KEY_RETURN, KeyInput.KEY_NUMPADENTER -> Command.CONFIRM;
            case KeyInput.KEY_ESCAPE -> Command.MENU;
            case KeyInput.KEY_V -> isChord ? Command.PASTE : null;
            case KeyInput.KEY_F2 -> Command.AUTOPLAY;
            case KeyInput.KEY_F3 -> Command.NETWORK_PANEL;
            case KeyInput.KEY_F4 -> Command.PROFILER_PANEL;
            case KeyInput.KEY_F11 -> Command.FULL_SCREEN;
            default -> repeatable(code);
        };
    }

    private static @Nullable Command repeatable(int code) {
        return switch (code) {
            case KeyInput.KEY_UP -> Command.UP;
            case KeyInput.KEY_DOWN -> Command.DOWN;
            case KeyInput.KEY_LEFT -> Command.LEFT;
            case KeyInput.KEY_RIGHT -> Command.RIGHT;
            case KeyInput.KEY_BACK -> Command.ERASE;
            default -> null;
        };
    }
}
