package dev.rowlock.sim.scene;

import dev.rowlock.sim.steering.Action;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One line of a panel: key prompts, then text, then a detail at the right, all over a bar if it is one. */
public final class Line {
    static final int USUAL_LENGTH = 64;

    private static final int USUAL_PROMPTS = 4;

    private final StringBuilder text = new StringBuilder(USUAL_LENGTH);
    private final StringBuilder detail = new StringBuilder(USUAL_LENGTH);
    private final List<Action> prompts = new ArrayList<>(USUAL_PROMPTS);
    private final List<Action> readOnlyPrompts = Collections.unmodifiableList(prompts);
    private TextSize size = TextSize.NORMAL;
    private int color;
    private float fill;
    private int lengthEms;

    Line() {}

    /** What it says. Appending strings, characters and ints allocates nothing. */
    public StringBuilder text() {
        return text;
    }

    /** What it says at its right end, such as a value; often nothing. */
    public StringBuilder detail() {
        return detail;
    }

    /** Shows the key that this player has bound to an action, before the text. Returns this line. */
    public Line prompt(Action action) {
        prompts.add(action);
        return this;
    }

    /** The actions whose keys come before the text. */
    public List<Action> prompts() {
        return readOnlyPrompts;
    }

    /** The size of its letters. */
    public TextSize size() {
        return size;
    }

    /** The colour of a bar's filling, whose text is white, or else of the text. */
    public int color() {
        return color;
    }

    /** Whether it is a bar. One with no text or detail is drawn thin. */
    public boolean isBar() {
        return lengthEms > 0;
    }

    /** How full a bar is, from 0 to 1. */
    public float fill() {
        return fill;
    }

    /** A bar's least length, in multiples of the font size. In a terminal, allow about two columns for each. */
    public int lengthEms() {
        return lengthEms;
    }

    Line reset(TextSize newSize, int newColor) {
        size = newSize;
        color = newColor;
        lengthEms = 0;
        text.setLength(0);
        detail.setLength(0);
        prompts.clear();
        return this;
    }

    Line asBar(float newFill, int newLengthEms) {
        fill = newFill > 0 ? Math.min(newFill, 1) : 0;
        lengthEms = Math.max(newLengthEms, 1);
        return this;
    }
}
