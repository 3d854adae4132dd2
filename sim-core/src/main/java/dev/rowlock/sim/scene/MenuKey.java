package dev.rowlock.sim.scene;

import dev.rowlock.sim.steering.Key;
import org.jspecify.annotations.Nullable;

/** What a key does in a game's menu. These cannot be rebound, so they never clash with a game's actions. */
public enum MenuKey {
    /** To the row above, or from the first to the last. */
    UP(Key.UP, Key.PAD_UP),
    /** To the row below, or from the last to the first. */
    DOWN(Key.DOWN, Key.PAD_DOWN),
    /** To the square before, or in a list to the tab before. */
    LEFT(Key.LEFT, Key.PAD_LEFT),
    /** To the next square, or in a list to the next tab. */
    RIGHT(Key.RIGHT, Key.PAD_RIGHT),
    /** To the tab on the left, or from the first to the last. */
    PREVIOUS_TAB(Key.LEFT_BRACKET, Key.PAD_LEFT_BUMPER),
    /** To the tab on the right, or from the last to the first. */
    NEXT_TAB(Key.TAB, Key.PAD_RIGHT_BUMPER),
    /** Uses {@link Verb#FIRST} on the entry that the cursor is on. */
    FIRST_VERB(Key.ENTER, Key.PAD_SOUTH),
    /** Uses {@link Verb#SECOND} on it. */
    SECOND_VERB(Key.X, Key.PAD_WEST),
    /** Uses {@link Verb#THIRD} on it. */
    THIRD_VERB(Key.C, Key.PAD_NORTH),
    /** Escape closes a menu too. */
    CLOSE(Key.BACKSPACE, Key.PAD_EAST);

    private final Key onKeyboard;
    private final Key onPad;

    MenuKey(Key onKeyboard, Key onPad) {
        this.onKeyboard = onKeyboard;
        this.onPad = onPad;
    }

    /** What a key does in a menu, or null if it is left to the game. */
    public static @Nullable MenuKey of(Key key) {
        return switch (key) {
            case UP, W, MOUSE_WHEEL_UP, PAD_UP, PAD_STICK_UP -> UP;
            case DOWN, S, MOUSE_WHEEL_DOWN, PAD_DOWN, PAD_STICK_DOWN -> DOWN;
            case LEFT, A, PAD_LEFT, PAD_STICK_LEFT -> LEFT;
            case RIGHT, D, PAD_RIGHT, PAD_STICK_RIGHT -> RIGHT;
            case LEFT_BRACKET, PAD_LEFT_BUMPER -> PREVIOUS_TAB;
            case TAB, RIGHT_BRACKET, PAD_RIGHT_BUMPER -> NEXT_TAB;
            case ENTER, SPACE, MOUSE_LEFT, PAD_SOUTH -> FIRST_VERB;
            case X, MOUSE_RIGHT, PAD_WEST -> SECOND_VERB;
            case C, MOUSE_MIDDLE, PAD_NORTH -> THIRD_VERB;
            case BACKSPACE, PAD_EAST -> CLOSE;
            default -> null;
        };
    }

    /** The key that uses a verb. */
    public static MenuKey of(Verb verb) {
        return switch (verb) {
            case FIRST -> FIRST_VERB;
            case SECOND -> SECOND_VERB;
            case THIRD -> THIRD_VERB;
        };
    }

    /** The key to name in a prompt. */
    public Key key(boolean isOnPad) {
        return isOnPad ? onPad : onKeyboard;
    }

    /** Whether it moves the cursor, and so repeats while it is held. */
    public boolean isDirection() {
        return compareTo(RIGHT) <= 0;
    }
}
