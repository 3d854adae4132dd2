package dev.rowlock.jme.input;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.input.lwjgl.GlfwKeyMap;
import com.jme3.system.AppSettings;
import dev.rowlock.sim.steering.Key;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** Passes the engine's events on as physical keys and commands. */
public final class KeyboardAndMouse extends RawInputListenerAdapter {
    private final Devices devices;
    private final Listener listener;
    private final AppSettings window;
    private final Map<Integer, Key> keys = new HashMap<>();
    private boolean isCommandKeyDown;

    /** The window's settings give its size, as it changes. */
    public KeyboardAndMouse(Devices devices, Listener listener, AppSettings window) {
        this.devices = devices;
        this.listener = listener;
        this.window = window;
        for (Key key : Key.values()) {
            if (glfwCode(key) != GLFW.GLFW_KEY_UNKNOWN) {
                keys.put(GlfwKeyMap.toJmeKeyCode(glfwCode(key)), key);
            }
        }
    }

    /** What a key types in the player's layout, if anything. It needs an open window. */
    public static Optional<String> printedOn(Key key) {
        int code = glfwCode(key);
        // The numpad types what other keys do, so it keeps names of its own.
        return code == GLFW.GLFW_KEY_UNKNOWN || code >= GLFW.GLFW_KEY_KP_0
                ? Optional.empty()
                : Optional.ofNullable(GLFW.glfwGetKeyName(code, 0));
    }

    @Override
    public void onKeyEvent(KeyInputEvent event) {
        int code = event.getKeyCode();
        Key key = keys.get(code);
        if (code == KeyInput.KEY_LMETA || code == KeyInput.KEY_RMETA) {
            isCommandKeyDown = event.isPressed() || event.isRepeating();
        } else if (event.getKeyChar() != 0) {
            if (event.isPressed() && devices.hasFocus()) {
                listener.typed(event.getKeyChar());
            }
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

    @Override
    public void onMouseMotionEvent(MouseMotionEvent event) {
        if (event.getDeltaWheel() == 0) {
            point(event.getX(), event.getY());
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

    private static int glfwCode(Key key) {
        return switch (key) {
            case UP -> GLFW.GLFW_KEY_UP;
            case DOWN -> GLFW.GLFW_KEY_DOWN;
            case LEFT -> GLFW.GLFW_KEY_LEFT;
            case RIGHT -> GLFW.GLFW_KEY_RIGHT;
            case SPACE -> GLFW.GLFW_KEY_SPACE;
            case ENTER -> GLFW.GLFW_KEY_ENTER;
            case TAB -> GLFW.GLFW_KEY_TAB;
            case BACKSPACE -> GLFW.GLFW_KEY_BACKSPACE;
            case LEFT_SHIFT -> GLFW.GLFW_KEY_LEFT_SHIFT;
            case RIGHT_SHIFT -> GLFW.GLFW_KEY_RIGHT_SHIFT;
            case LEFT_CONTROL -> GLFW.GLFW_KEY_LEFT_CONTROL;
            case RIGHT_CONTROL -> GLFW.GLFW_KEY_RIGHT_CONTROL;
            case LEFT_ALT -> GLFW.GLFW_KEY_LEFT_ALT;
            case RIGHT_ALT -> GLFW.GLFW_KEY_RIGHT_ALT;
            case GRAVE -> GLFW.GLFW_KEY_GRAVE_ACCENT;
            case MINUS -> GLFW.GLFW_KEY_MINUS;
            case EQUALS -> GLFW.GLFW_KEY_EQUAL;
            case LEFT_BRACKET -> GLFW.GLFW_KEY_LEFT_BRACKET;
            case RIGHT_BRACKET -> GLFW.GLFW_KEY_RIGHT_BRACKET;
            case BACKSLASH -> GLFW.GLFW_KEY_BACKSLASH;
            case SEMICOLON -> GLFW.GLFW_KEY_SEMICOLON;
            case APOSTROPHE -> GLFW.GLFW_KEY_APOSTROPHE;
            case COMMA -> GLFW.GLFW_KEY_COMMA;
            case PERIOD -> GLFW.GLFW_KEY_PERIOD;
            case SLASH -> GLFW.GLFW_KEY_SLASH;
            case INSERT -> GLFW.GLFW_KEY_INSERT;
            case DELETE -> GLFW.GLFW_KEY_DELETE;
            case HOME -> GLFW.GLFW_KEY_HOME;
            case END -> GLFW.GLFW_KEY_END;
            case PAGE_UP -> GLFW.GLFW_KEY_PAGE_UP;
            case PAGE_DOWN -> GLFW.GLFW_KEY_PAGE_DOWN;
            case F1, F5, F6, F7, F8, F9, F10, F12 ->
                GLFW.GLFW_KEY_F1 - 1 + Integer.parseInt(key.name().substring(1));
            case NUMPAD_0, NUMPAD_1, NUMPAD_2, NUMPAD_3, NUMPAD_4, NUMPAD_5, NUMPAD_6, NUMPAD_7, NUMPAD_8, NUMPAD_9 ->
                GLFW.GLFW_KEY_KP_0 + Integer.parseInt(key.name().substring("NUMPAD_".length()));
            case NUMPAD_PLUS -> GLFW.GLFW_KEY_KP_ADD;
            case NUMPAD_MINUS -> GLFW.GLFW_KEY_KP_SUBTRACT;
            case NUMPAD_TIMES -> GLFW.GLFW_KEY_KP_MULTIPLY;
            case NUMPAD_DIVIDE -> GLFW.GLFW_KEY_KP_DIVIDE;
            case NUMPAD_POINT -> GLFW.GLFW_KEY_KP_DECIMAL;
            // GLFW's code for a letter or a digit is the character that ends its name.
            default ->
                key.isMouse() || key.isPad()
                        ? GLFW.GLFW_KEY_UNKNOWN
                        : key.name().charAt(key.name().length() - 1);
        };
    }
}
