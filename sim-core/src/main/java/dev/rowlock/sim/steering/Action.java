package dev.rowlock.sim.steering;

import java.util.List;

/**
 * Something that a player can do, and may bind to other keys.
 *
 * @param name what bindings are saved under, so it should never change
 * @param label what menus call it
 * @param defaults the keys that do it until the player chooses others
 */
public record Action(String name, String label, List<Key> defaults) {
    /** Towards the top of the screen, where y is least. */
    public static final Action UP = new Action("up", "Move up", Key.W, Key.UP, Key.PAD_STICK_UP);

    /** Towards the left of the screen, where x is least. */
    public static final Action LEFT = new Action("left", "Move left", Key.A, Key.LEFT, Key.PAD_STICK_LEFT);

    /** Towards the bottom of the screen. */
    public static final Action DOWN = new Action("down", "Move down", Key.S, Key.DOWN, Key.PAD_STICK_DOWN);

    /** Towards the right of the screen. */
    public static final Action RIGHT = new Action("right", "Move right", Key.D, Key.RIGHT, Key.PAD_STICK_RIGHT);

    /** The four directions, in the order that prompts show them. */
    public static final List<Action> MOVEMENT = List.of(UP, LEFT, DOWN, RIGHT);

    /** Copies the keys. */
    public Action {
        defaults = List.copyOf(defaults);
    }

    /** An action with these default keys. */
    public Action(String name, String label, Key... defaults) {
        this(name, label, List.of(defaults));
    }
}
