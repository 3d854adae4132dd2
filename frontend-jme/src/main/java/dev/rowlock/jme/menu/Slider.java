package dev.rowlock.jme.menu;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.sim.hud.Style;
import dev.rowlock.sim.hud.Theme;
import java.util.function.IntConsumer;

/** A percentage, in steps of five. */
public final class Slider extends Control {
    private static final int STEP = 5;
    private static final float TRACK = 178;

    private final String label;
    private final int percent;
    private final String shown;
    private final IntConsumer onChange;

    /** A slider that stands at {@code percent}. */
    public Slider(String label, int percent, IntConsumer onChange) {
        super(ROW);
        this.label = label;
        this.percent = percent;
        this.onChange = onChange;
        shown = percent + "%";
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    protected void click(float atX) {
        if (atX > trackLeft() - PADDING) {
            drag(atX);
        }
    }

    @Override
    protected boolean drag(float toX) {
        return set(STEP * Math.round((toX - trackLeft()) / TRACK * 100 / STEP));
    }

    @Override
    protected boolean adjust(int direction) {
        set(percent + STEP * direction);
        return true;
    }

    @Override
    protected void paint(Canvas canvas) {
        paintPlate(canvas);
        float filled = TRACK * percent / 100;
        canvas.text(label, x + PADDING, middle(), Canvas.LEFT, Style.BODY, Theme.TEXT);
        canvas.text(shown, trackLeft() - PADDING, middle(), Canvas.RIGHT, Style.SMALL, Theme.MUTED);
        canvas.fill(trackLeft(), middle() - 3, TRACK, 6, 3, Theme.LINE);
        canvas.fill(trackLeft(), middle() - 3, filled, 6, 3, Theme.ACCENT);
        canvas.fill(trackLeft() + filled - 8, middle() - 8, 16, 16, 8, Theme.TEXT);
    }

    private boolean set(int wanted) {
        int value = Math.max(0, Math.min(100, wanted));
        if (value != percent) {
            onChange.accept(value);
        }
        return value != percent;
    }

    private float trackLeft() {
        return x + width - PADDING - 6 - TRACK;
    }
}
