package dev.rowlock.jme.screen;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.jme.hud.FigurePanel;
import dev.rowlock.sim.frontend.Activity;

/** The panel of each system's time in a tick, which matches and replays share. */
final class Profiler {
    private final Activity activity;
    private final FigurePanel panel = new FigurePanel("TIME IN A TICK");
    private boolean isShown;

    Profiler(Activity activity) {
        this.activity = activity;
    }

    boolean isShown() {
        return isShown;
    }

    void toggle() {
        isShown = !isShown;
        renew();
    }

    void renew() {
        if (isShown) {
            panel.showTimes(activity.profile());
        }
    }

    void paint(Canvas canvas, float top, float bottom) {
        if (isShown) {
            panel.draw(canvas, Canvas.RIGHT, top, bottom);
        }
    }
}
