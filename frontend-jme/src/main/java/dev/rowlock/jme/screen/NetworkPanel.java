package dev.rowlock.jme.screen;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.jme.hud.FigurePanel;
import dev.rowlock.sim.frontend.Figure;
import dev.rowlock.sim.frontend.Session;
import java.util.List;

/** The panel of a match's round trip, loss and agreement. */
final class NetworkPanel {
    private static final List<Figure> OFFLINE = List.of(new Figure("Played", "on this machine only"));
    private static final float MARGIN = 18;

    private final Session session;
    private final FigurePanel panel = new FigurePanel("NETWORK");
    private boolean isShown;

    NetworkPanel(Session session) {
        this.session = session;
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
            List<Figure> figures = session.network();
            panel.show(figures.isEmpty() ? OFFLINE : figures);
        }
    }

    /** Draws it in the bottom corner of one side. */
    void paint(Canvas canvas, float side) {
        if (isShown) {
            panel.draw(canvas, side, canvas.height() - MARGIN - panel.height(), canvas.height());
        }
    }
}
