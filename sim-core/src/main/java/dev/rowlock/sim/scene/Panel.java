package dev.rowlock.sim.scene;

import dev.rowlock.sim.look.Colors;
import java.util.List;

/** A column of lines at an edge or the middle of a view. Each frontend lays it out, as wide as its lines need. */
public final class Panel {
    /** The most lines in a panel. */
    public static final int MAX_LINES = 24;

    /** The most slots in a panel. */
    public static final int MAX_SLOTS = 12;

    private final Pool<Line> lines;
    private final Pool<Slot> slots = new Pool<>(MAX_SLOTS, Slot::new);
    private Anchor anchor = Anchor.CENTRE;
    private boolean isBoxed;
    private float opacity;

    Panel(int mostLines) {
        lines = new Pool<>(mostLines, Line::new);
    }

    /** Puts a dark box behind it. Returns this panel. */
    public Panel boxed() {
        isBoxed = true;
        return this;
    }

    /** Fades all of it to an opacity from 0 to 1. Returns this panel. */
    public Panel faded(float newOpacity) {
        opacity = newOpacity;
        return this;
    }

    /** Adds an empty line of text. */
    public Line line(TextSize size, int color) {
        return lines.take().reset(size, color);
    }

    /** Adds an empty line of text in the usual colour. */
    public Line line(TextSize size) {
        return line(size, Colors.TEXT);
    }

    /** Adds a bar, filled from 0 to 1, and at least so many times as long as its text is high. */
    public Line bar(TextSize size, int color, float fill, int lengthEms) {
        return line(size, color).asBar(fill, lengthEms);
    }

    /** Adds an empty slot to the row of them under the lines. */
    public Slot slot(int borderColor) {
        return slots.take().reset(borderColor);
    }

    /** From left to right. */
    public List<Slot> slots() {
        return slots;
    }

    /** Where it sits. */
    public Anchor anchor() {
        return anchor;
    }

    /** Whether it has a dark box behind it. */
    public boolean isBoxed() {
        return isBoxed;
    }

    /** From 0 to 1. */
    public float opacity() {
        return opacity;
    }

    /** From top to bottom. */
    public List<Line> lines() {
        return lines;
    }

    Panel reset(Anchor newAnchor) {
        anchor = newAnchor;
        isBoxed = false;
        opacity = 1;
        lines.reset();
        slots.reset();
        return this;
    }

    /** A place in a view. Text without a detail lines up on the same side as its panel. */
    public enum Anchor {
        /** In the top left corner. */
        TOP_LEFT(0, 0),
        /** Midway along the top edge. */
        TOP(0.5f, 0),
        /** In the top right corner. */
        TOP_RIGHT(1, 0),
        /** Somewhat above the middle, clear of a pilot whom the camera follows. */
        CENTRE(0.5f, 0.25f),
        /** Midway down the left edge. */
        LEFT(0, 0.5f),
        /** Midway down the right edge. */
        RIGHT(1, 0.5f),
        /** In the bottom left corner. */
        BOTTOM_LEFT(0, 1),
        /** Midway along the bottom edge. */
        BOTTOM(0.5f, 1),
        /** In the bottom right corner. */
        BOTTOM_RIGHT(1, 1);

        private final float across;
        private final float down;

        Anchor(float across, float down) {
            this.across = across;
            this.down = down;
        }

        /** The share of the spare width that lies to a panel's left. */
        public float across() {
            return across;
        }

        /** The share of the spare height that lies above the panels. */
        public float down() {
            return down;
        }
    }
}
