package dev.rowlock.sim.steering;

import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Anything that an action can be bound to. Keyboard keys are physical positions, named as on a US
 * layout, and each direction of the left stick counts as a key, as does each chord. The right stick always aims. Escape, Start, F2, F3, F4
 * and F11 belong to the frontend.
 */
public enum Key {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    I,
    J,
    K,
    L,
    M,
    N,
    O,
    P,
    Q,
    R,
    S,
    T,
    U,
    V,
    W,
    X,
    Y,
    Z,
    DIGIT_0,
    DIGIT_1,
    DIGIT_2,
    DIGIT_3,
    DIGIT_4,
    DIGIT_5,
    DIGIT_6,
    DIGIT_7,
    DIGIT_8,
    DIGIT_9,
    UP,
    DOWN,
    LEFT,
    RIGHT,
    SPACE,
    ENTER,
    TAB,
    BACKSPACE,
    LEFT_SHIFT,
    RIGHT_SHIFT,
    LEFT_CONTROL,
    RIGHT_CONTROL,
    LEFT_ALT,
    RIGHT_ALT,
    GRAVE,
    MINUS,
    EQUALS,
    LEFT_BRACKET,
    RIGHT_BRACKET,
    BACKSLASH,
    SEMICOLON,
    APOSTROPHE,
    COMMA,
    PERIOD,
    SLASH,
    INSERT,
    DELETE,
    HOME,
    END,
    PAGE_UP,
    PAGE_DOWN,
    F1,
    F5,
    F6,
    F7,
    F8,
    F9,
    F10,
    F12,
    NUMPAD_0,
    NUMPAD_1,
    NUMPAD_2,
    NUMPAD_3,
    NUMPAD_4,
    NUMPAD_5,
    NUMPAD_6,
    NUMPAD_7,
    NUMPAD_8,
    NUMPAD_9,
    NUMPAD_PLUS,
    NUMPAD_MINUS,
    NUMPAD_TIMES,
    NUMPAD_DIVIDE,
    NUMPAD_POINT,
    MOUSE_LEFT,
    MOUSE_RIGHT,
    MOUSE_MIDDLE,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
    PAD_SOUTH,
    PAD_EAST,
    PAD_WEST,
    PAD_NORTH,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_LEFT_THUMB,
    PAD_RIGHT_THUMB,
    PAD_SELECT,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_STICK_UP,
    PAD_STICK_DOWN,
    PAD_STICK_LEFT,
    PAD_STICK_RIGHT,
    PAD_SHIFT_SOUTH(PAD_SOUTH),
    PAD_SHIFT_EAST(PAD_EAST),
    PAD_SHIFT_WEST(PAD_WEST),
    PAD_SHIFT_NORTH(PAD_NORTH),
    PAD_SHIFT_RIGHT_BUMPER(PAD_RIGHT_BUMPER),
    PAD_SHIFT_LEFT_TRIGGER(PAD_LEFT_TRIGGER),
    PAD_SHIFT_RIGHT_TRIGGER(PAD_RIGHT_TRIGGER),
    PAD_SHIFT_LEFT_THUMB(PAD_LEFT_THUMB),
    PAD_SHIFT_RIGHT_THUMB(PAD_RIGHT_THUMB),
    PAD_SHIFT_SELECT(PAD_SELECT),
    PAD_SHIFT_UP(PAD_UP),
    PAD_SHIFT_DOWN(PAD_DOWN),
    PAD_SHIFT_LEFT(PAD_LEFT),
    PAD_SHIFT_RIGHT(PAD_RIGHT);

    /** The button that is held for a chord. A game that has chords should bind nothing to it alone. */
    public static final Key PAD_SHIFT = PAD_LEFT_BUMPER;

    private final @Nullable Key button;

    Key() {
        this(null);
    }

    Key(@Nullable Key button) {
        this.button = button;
    }

    /** Whether this is a gamepad's button, pressed while {@link #PAD_SHIFT} is held. */
    public boolean isChord() {
        return button != null;
    }

    /** A chord's second button. Any other key is its own. */
    public Key unshifted() {
        return button == null ? this : button;
    }

    /** This button's chord, or this key if it has none. */
    public Key shifted() {
        return Arrays.stream(values())
                .filter(key -> key.button == this)
                .findFirst()
                .orElse(this);
    }

    /** What players with a US layout call it, in a word or two. */
    public String label() {
        if (button != null) {
            return PAD_SHIFT.label() + "+" + button.label().replace("D-pad ", "");
        }
        return switch (this) {
            case MOUSE_LEFT -> "Left click";
            case MOUSE_RIGHT -> "Right click";
            case MOUSE_MIDDLE -> "Middle click";
            case MOUSE_WHEEL_UP -> "Wheel up";
            case MOUSE_WHEEL_DOWN -> "Wheel down";
            case PAD_SOUTH -> "A";
            case PAD_EAST -> "B";
            case PAD_WEST -> "X";
            case PAD_NORTH -> "Y";
            case PAD_LEFT_BUMPER -> "LB";
            case PAD_RIGHT_BUMPER -> "RB";
            case PAD_LEFT_TRIGGER -> "LT";
            case PAD_RIGHT_TRIGGER -> "RT";
            case PAD_LEFT_THUMB -> "L3";
            case PAD_RIGHT_THUMB -> "R3";
            case PAD_SELECT -> "Select";
            case NUMPAD_PLUS -> "Num +";
            case NUMPAD_MINUS -> "Num -";
            case NUMPAD_TIMES -> "Num *";
            case NUMPAD_DIVIDE -> "Num /";
            case NUMPAD_POINT -> "Num .";
            default -> {
                String words = name().replaceFirst("^DIGIT_|^PAD_(?=STICK)", "")
                        .replace("NUMPAD_", "NUM_")
                        .replace("PAD_", "D-PAD_")
                        .replace('_', ' ');
                yield words.charAt(0) + words.substring(1).toLowerCase(Locale.ROOT);
            }
        };
    }

    /** Whether this is a mouse button, or a notch of the wheel, which is a tap. */
    public boolean isMouse() {
        return name().startsWith("MOUSE_");
    }

    /** Whether this is part of a gamepad. */
    public boolean isPad() {
        return name().startsWith("PAD_");
    }
}
