package dev.rowlock.sim.scene;

import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.steering.Action;
import org.jspecify.annotations.Nullable;

/** What someone is saying, in a box low in the view. It takes no keys. Each method that describes it returns it. */
public final class Dialogue {
    private final StringBuilder speaker = new StringBuilder(Line.USUAL_LENGTH);
    private final StringBuilder text = new StringBuilder(8 * Line.USUAL_LENGTH);
    private @Nullable Icon portrait;
    private @Nullable Action action;
    private int color;

    Dialogue() {}

    /** Shows a picture of the speaker, in the box's colour. */
    public Dialogue portrait(Icon icon) {
        portrait = icon;
        return this;
    }

    /** Shows the key that this player has bound to the action which moves the talk on. */
    public Dialogue prompt(Action newAction) {
        action = newAction;
        return this;
    }

    /** Who speaks. */
    public StringBuilder speaker() {
        return speaker;
    }

    /** What they say. The frontend wraps it, and starts a new line at each line feed. */
    public StringBuilder text() {
        return text;
    }

    /** The speaker's picture, if any. */
    public @Nullable Icon portrait() {
        return portrait;
    }

    /** The action whose key it shows, if any. */
    public @Nullable Action action() {
        return action;
    }

    /** The colour of the speaker's name, as {@code 0xRRGGBB}. */
    public int color() {
        return color;
    }

    Dialogue reset(int newColor) {
        color = newColor;
        portrait = null;
        action = null;
        speaker.setLength(0);
        text.setLength(0);
        return this;
    }
}
