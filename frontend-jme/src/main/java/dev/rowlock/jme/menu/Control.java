package dev.rowlock.jme.menu;

import com.jme3.math.Vector3f;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.component.QuadBackgroundComponent;
import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.sim.hud.Argb;
import dev.rowlock.sim.hud.Theme;

/**
 * One thing on a page. A page is built again after every change, so a control shows one value all its life.
 * It paints itself on the canvas, whose text and corners are sharp at any size.
 */
public abstract class Control {
    /** The usual height of a row, gap included. */
    protected static final float ROW = 50;

    /** From a control's edge to its text. */
    protected static final float PADDING = 18;

    static final float GAP = 6;

    final Panel panel = new Panel();

    /** The left edge on the canvas. */
    protected float x;

    /** The top edge on the canvas. */
    protected float y;

    /** In canvas units. */
    protected float width;

    /** In canvas units. */
    protected float height;

    /** How far it has lit up since it got the focus, from 0 to 1. */
    protected float glow;

    private final float rowHeight;
    private float weight = 1;

    /** A control in a row of this height. */
    protected Control(float rowHeight) {
        this.rowHeight = rowHeight;
        panel.setBackground(new QuadBackgroundComponent());
    }

    /** Takes this many shares of its row's width, in place of one. Returns this control. */
    public final Control wide(float shares) {
        weight = shares;
        return this;
    }

    /** What it is called. */
    public abstract String label();

    /** Draws it within its edges. */
    protected abstract void paint(Canvas canvas);

    /** Whether the focus can rest on it. */
    protected boolean takesFocus() {
        return true;
    }

    /** It was confirmed. */
    protected void confirm() {}

    /** It was clicked, at a canvas x. */
    protected void click(float atX) {
        confirm();
    }

    /** The pointer moved to a canvas x with the button still down. Returns whether that changed anything. */
    protected boolean drag(float toX) {
        return false;
    }

    /** Left, -1, or right, 1, was pressed. Returns whether it used that, or else the focus moves. */
    protected boolean adjust(int direction) {
        return false;
    }

    /** Half-way down. */
    protected final float middle() {
        return y + height / 2;
    }

    /** Draws the plate that most controls stand on. */
    protected final void paintPlate(Canvas canvas) {
        if (glow > 0.01f) {
            canvas.blur(x, y, width, height, 12, 12, Argb.alpha(Theme.ACCENT, 0.28f * glow));
        }
        int lit = Argb.mix(Theme.CONTROL, 0xFF17595E, glow);
        canvas.gradient(x, y, width, height, 8, lit, Argb.mix(Theme.CONTROL, 0xFF14283C, glow));
        canvas.outline(x, y, width, height, 8, 1 + glow / 2, Argb.mix(Theme.LINE, Theme.ACCENT, glow));
    }

    final float weight() {
        return weight;
    }

    final void ask(float wantedWidth) {
        panel.setPreferredSize(new Vector3f(wantedWidth, rowHeight, 0));
    }

    /** Follows the layout, whose y runs up from 0 at the page's top left corner. */
    final void place(float pageLeft, float pageTop) {
        x = pageLeft + panel.getWorldTranslation().x;
        y = pageTop - panel.getWorldTranslation().y;
        width = panel.getSize().x - GAP;
        height = panel.getSize().y - GAP;
    }
}
