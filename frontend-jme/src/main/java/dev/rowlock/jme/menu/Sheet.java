package dev.rowlock.jme.menu;

import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Axis;
import com.simsilica.lemur.Container;
import com.simsilica.lemur.FillMode;
import com.simsilica.lemur.component.SpringGridLayout;
import com.simsilica.lemur.event.CursorEventControl;
import com.simsilica.lemur.event.CursorMotionEvent;
import com.simsilica.lemur.event.DefaultCursorListener;
import com.simsilica.lemur.event.PickEventSession;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The controls of a page, in rows. */
public final class Sheet {
    static final int NONE = -1;

    final List<Control> controls = new ArrayList<>();

    @Nullable
    Text typed;

    @Nullable
    Runnable onBack;

    int firstFocus = NONE;

    private final float width;
    private final Container rows = new Container(new SpringGridLayout(Axis.Y, Axis.X, FillMode.None, FillMode.None));
    private final PickEventSession picking = new PickEventSession();
    private int picked;

    Sheet(float width) {
        this.width = width + Control.GAP;
        rows.setQueueBucket(RenderQueue.Bucket.Gui);
        picking.addCollisionRoot(rows, new ViewPort("menu", new Camera(1, 1)));
    }

    /** Adds controls side by side, under those so far. */
    public void row(Control... cells) {
        double shares = Arrays.stream(cells).mapToDouble(Control::weight).sum();
        var row = rows.addChild(new Container(new SpringGridLayout(Axis.X, Axis.Y, FillMode.None, FillMode.Even)));
        for (Control cell : cells) {
            int index = controls.size();
            controls.add(cell);
            cell.ask((float) (width * cell.weight() / shares));
            row.addChild(cell.panel);
            if (cell.takesFocus()) {
                firstFocus = firstFocus == NONE ? index : firstFocus;
                CursorEventControl.addListenersToSpatial(cell.panel, new DefaultCursorListener() {
                    @Override
                    public void cursorMoved(CursorMotionEvent event, Spatial target, Spatial capture) {
                        picked = index;
                    }
                });
            }
        }
    }

    /** Adds a row of one control, which has the focus when the page opens. */
    public void main(Control control) {
        row(control);
        firstFocus = controls.size() - 1;
    }

    /** Says what going back does, in place of closing the page. */
    public void onBack(Runnable action) {
        onBack = action;
    }

    /** Sends typing to a text, unless another text's box has the focus. */
    public void typeInto(Text text) {
        typed = text;
    }

    /** Runs the layout, and returns its height. */
    float layOut() {
        rows.updateLogicalState(0);
        rows.updateGeometricState();
        return rows.getSize().y;
    }

    /** The control that can take the focus at a point, measured from the top left corner, or {@link #NONE}. */
    int pick(float x, float y) {
        picked = NONE;
        picking.cursorMoved(Math.round(x), -Math.round(y));
        return picked;
    }

    /** The control that the focus moves to in a direction. Past the top or bottom it comes round again. */
    int neighbour(int from, int right, int down) {
        Control start = controls.get(from);
        int best = from;
        float leastCost = Float.MAX_VALUE;
        for (int i = 0; i < controls.size(); i++) {
            Control other = controls.get(i);
            float dx = other.x + other.width / 2 - start.x - start.width / 2;
            float dy = other.y - start.y;
            boolean isSameRow = Math.abs(dy) < 1;
            if (i == from || !other.takesFocus() || isSameRow != (down == 0)) {
                continue;
            }
            float ahead = right * dx + down * dy;
            float cost = (ahead > 0 ? ahead : ahead + 20_000) + Math.abs(down * dx) / 50;
            if (cost < leastCost) {
                leastCost = cost;
                best = i;
            }
        }
        return best;
    }
}
