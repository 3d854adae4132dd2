package dev.rowlock.dungeon.look.kit;

import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Key;

/** The actions that several features prompt for. A feature's own are with its look. */
public final class Keys {
    /** Shoots for as long as it is held. */
    public static final Action FIRE = new Action("fire", "Fire", Key.MOUSE_LEFT, Key.F, Key.PAD_RIGHT_TRIGGER);
    /** Dashes. */
    public static final Action DASH = new Action("dash", "Dash", Key.LEFT_ALT, Key.MOUSE_RIGHT, Key.PAD_LEFT_TRIGGER);
    /** Turns to whatever the pilot stands at. */
    public static final Action INTERACT = new Action("interact", "Interact", Key.E, Key.PAD_SOUTH);

    /** Opens and closes the one menu. */
    public static final Action MENU = new Action("menu", "Inventory and journal", Key.I, Key.PAD_SHIFT_SELECT);

    private Keys() {}
}
