package dev.rowlock.jme.input;

import com.jme3.input.lwjgl.GlfwKeyMap;
import dev.rowlock.sim.steering.Key;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** The keyboard's keys, as GLFW and the engine number them. */
public final class KeyCodes {
    private static final Map<Integer, Key> BY_ENGINE_CODE = Arrays.stream(Key.values())
            .filter(key -> glfwCode(key) != GLFW.GLFW_KEY_UNKNOWN)
            .collect(Collectors.toUnmodifiableMap(key -> GlfwKeyMap.toJmeKeyCode(glfwCode(key)), key -> key));

    private KeyCodes() {}

    /** What a key types in the player's layout, if anything. It needs an open window. */
    public static Optional<String> printedOn(Key key) {
        int code = glfwCode(key);
        // The numpad types what other keys do, so it keeps names of its own.
        return code == GLFW.GLFW_KEY_UNKNOWN || code >= GLFW.GLFW_KEY_KP_0
                ? Optional.empty()
                : Optional.ofNullable(GLFW.glfwGetKeyName(code, 0));
    }

    static @Nullable Key ofEngine(int code) {
        return BY_ENGINE_CODE.get(code);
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
