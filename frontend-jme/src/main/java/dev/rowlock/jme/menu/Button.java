package dev.rowlock.jme.menu;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.sim.hud.Argb;
import dev.rowlock.sim.hud.Style;
import dev.rowlock.sim.hud.Theme;

/** Does something when confirmed. */
public final class Button extends Control {
    private static final float NARROW = 260;

    private final String label;
    private final String detail;
    private final Runnable action;

    /** A button with a label alone. */
    public Button(String label, Runnable action) {
        this(label, "", action);
    }

    /** A button with some quieter words at its right end. */
    public Button(String label, String detail, Runnable action) {
        super(ROW);
        this.label = label;
        this.detail = detail;
        this.action = action;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    protected void confirm() {
        action.run();
    }

    @Override
    protected void paint(Canvas canvas) {
        paintPlate(canvas);
        if (width < NARROW) {

            canvas.clipped(label, x + width / 2, middle(), Canvas.CENTER, width - 8, Style.LABEL, Theme.TEXT);
            return;
        }
        float room = width - 2 * PADDING - 16;
        float used =
                canvas.clipped(label, x + PADDING + 16 * glow, middle(), Canvas.LEFT, room, Style.ITEM, Theme.TEXT);
        canvas.arrow(x + PADDING + 2, middle(), 6, Argb.alpha(Theme.ACCENT, glow));
        int quiet = Argb.mix(Theme.MUTED, Theme.TEXT, glow / 2);
        canvas.clipped(detail, x + width - PADDING, middle(), Canvas.RIGHT, room - used - PADDING, Style.SMALL, quiet);
    }
}
