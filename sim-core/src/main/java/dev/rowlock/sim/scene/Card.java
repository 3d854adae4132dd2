package dev.rowlock.sim.scene;

import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.steering.Action;
import org.jspecify.annotations.Nullable;

/** One of a few things to choose from, by clicking on it or by its action's key, which it shows. */
public final class Card {
    private final StringBuilder tag = new StringBuilder(Line.USUAL_LENGTH);
    private final StringBuilder title = new StringBuilder(Line.USUAL_LENGTH);
    private final StringBuilder body = new StringBuilder(4 * Line.USUAL_LENGTH);
    private Action action = Action.UP;
    private int borderColor;
    private @Nullable Icon icon;

    Card() {}

    /** Gives it a picture, in the border's colour, in place of its title's first letter. Returns this card. */
    public Card icon(Icon newIcon) {
        icon = newIcon;
        return this;
    }

    /** Its picture, if any. */
    public @Nullable Icon icon() {
        return icon;
    }

    /** A word or two above the title, in the border's colour, such as a rarity. */
    public StringBuilder tag() {
        return tag;
    }

    /** Its name. */
    public StringBuilder title() {
        return title;
    }

    /** What it does. The frontend wraps it, and starts a new line at each line feed. */
    public StringBuilder body() {
        return body;
    }

    /** What chooses it. On a click, the frontend taps this on the view's controller. */
    public Action action() {
        return action;
    }

    /** As {@code 0xRRGGBB}. */
    public int borderColor() {
        return borderColor;
    }

    Card reset(Action newAction, int newBorderColor) {
        action = newAction;
        borderColor = newBorderColor;
        icon = null;
        tag.setLength(0);
        title.setLength(0);
        body.setLength(0);
        return this;
    }
}
