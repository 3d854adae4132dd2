package dev.rowlock.sim.scene;

import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.steering.Action;
import org.jspecify.annotations.Nullable;

/** A square in the HUD that holds a weapon, item or skill, or is empty. Each method that describes it returns it. */
public final class Slot {
    private final StringBuilder count = new StringBuilder(Line.USUAL_LENGTH);
    private final StringBuilder name = new StringBuilder(Line.USUAL_LENGTH);
    private @Nullable Icon icon;
    private @Nullable Action action;
    private int color;
    private float cooldown;
    private boolean isSelected;

    Slot() {}

    /** Puts an icon in it, in the border's colour. */
    public Slot icon(Icon newIcon) {
        icon = newIcon;
        return this;
    }

    /** Shows the key that this player has bound to an action. */
    public Slot prompt(Action newAction) {
        action = newAction;
        return this;
    }

    /** Shades the share, from 0 to 1, of a wait that is still to come. At 1 it looks unusable. */
    public Slot cooldown(float shareLeft) {
        cooldown = shareLeft > 0 ? Math.min(shareLeft, 1) : 0;
        return this;
    }

    /** Says whether it is the one in use. */
    public Slot selected(boolean isInUse) {
        isSelected = isInUse;
        return this;
    }

    /** A few characters in its corner, such as the shots that are left. */
    public StringBuilder count() {
        return count;
    }

    /** What it holds, for a frontend that has no pictures. */
    public StringBuilder name() {
        return name;
    }

    /** Its picture, or null if it is empty. */
    public @Nullable Icon icon() {
        return icon;
    }

    /** The action whose key it shows, if any. */
    public @Nullable Action action() {
        return action;
    }

    /** The colour of its border and icon, as {@code 0xRRGGBB}. */
    public int color() {
        return color;
    }

    /** The share that is shaded. */
    public float cooldown() {
        return cooldown;
    }

    /** Whether it is the one in use. */
    public boolean isSelected() {
        return isSelected;
    }

    Slot reset(int newColor) {
        color = newColor;
        icon = null;
        action = null;
        cooldown = 0;
        isSelected = false;
        count.setLength(0);
        name.setLength(0);
        return this;
    }
}
