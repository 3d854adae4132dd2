package dev.rowlock.jme.hud;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.jme.world.Lens;
import dev.rowlock.sim.hud.Argb;
import dev.rowlock.sim.hud.HudPainter;
import dev.rowlock.sim.hud.Prompts;
import dev.rowlock.sim.hud.Style;
import dev.rowlock.sim.hud.Theme;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Fog;
import dev.rowlock.sim.scene.Label;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.View;
import java.util.ArrayList;
import java.util.List;

/** Draws each view's labels and HUD, shrunk where views share the window. */
public final class Hud {
    private final Canvas canvas;
    private final List<HudPainter> painters = new ArrayList<>();
    private List<? extends Prompts> prompts = List.of();
    private float pointerX;
    private float pointerY;
    private boolean hasPointerMoved;

    /** A HUD on a canvas, which the caller flushes. */
    public Hud(Canvas canvas) {
        this.canvas = canvas;
    }

    /** Says where the first player's pointer is, as fractions of the window. */
    public void point(float x, float y) {
        hasPointerMoved = x != pointerX || y != pointerY;
        pointerX = x;
        pointerY = y;
    }

    /** What drew the first view, and so knows what was under the pointer. Ask only after drawing. */
    public HudPainter pointed() {
        return painters.get(0);
    }

    /**
     * Draws every view's HUD, and keeps panels above a strip of so many units at the bottom of the window.
     *
     * @param newPrompts one for each player, and the same list in every frame; further views have no prompts
     */
    @SuppressWarnings("ReferenceEquality") // Comparing the elements would allocate.
    public void draw(Scene scene, List<Lens> lenses, List<? extends Prompts> newPrompts, float keepClear) {
        if (newPrompts != prompts) {
            prompts = newPrompts;
            painters.clear();
        }
        for (int player = 0; player < scene.views().size(); player++) {
            if (player == painters.size()) {
                painters.add(new HudPainter(canvas, player < prompts.size() ? prompts.get(player) : Prompts.NONE));
            }
            Lens lens = lenses.get(player);
            View view = scene.views().get(player);
            canvas.zoom(HudPainter.zoomToFit(view, lens.width() * canvas.width(), lens.height() * canvas.height()));
            for (int i = 0; i < scene.labels().size(); i++) {
                drawLabel(scene.labels().get(i), lens, view.fog());
            }
            if (player == 0) {
                pointed().point(pointerX * canvas.width(), pointerY * canvas.height(), hasPointerMoved);
            }
            mindThreats(scene.models(), painters.get(player), lens, view.fog());
            mindThreats(scene.glows(), painters.get(player), lens, view.fog());
            painters.get(player).advance(scene.elapsedSeconds());
            drawView(painters.get(player), view, lens, keepClear);
            canvas.zoom(1);
        }
    }

    private void mindThreats(List<? extends Batch<?>> batches, HudPainter painter, Lens lens, Fog fog) {
        for (int kind = 0; kind < batches.size(); kind++) {
            Batch<?> batch = batches.get(kind);
            for (int i = 0; batch.isThreat() && i < batch.size(); i++) {
                if (batch.clarityIn(fog, i) > 0) {
                    painter.mind(
                            lens.screenX(batch.x(i), batch.y(i), batch.elevation(i)) * canvas.width(),
                            lens.screenY(batch.y(i), batch.elevation(i), 0) * canvas.height());
                }
            }
        }
    }

    private void drawLabel(Label label, Lens lens, Fog fog) {
        Style style = Style.of(label.size());
        float x = lens.screenX(label.x(), label.y(), label.elevation());
        float y = lens.screenY(label.y(), label.elevation(), label.height());
        float reachX = canvas.measure(label.text(), style) / 2 / canvas.width();
        float reachY = style.size() / 2 / canvas.height();
        if (lens.shows(x - reachX, y - reachY) && lens.shows(x + reachX, y + reachY)) {
            int color = Argb.alpha(label.color(), label.opacityIn(fog));
            canvas.shadowed(label.text(), x * canvas.width(), y * canvas.height(), Canvas.CENTER, style, color);
        }
    }

    private void drawView(HudPainter painter, View view, Lens lens, float keepClear) {
        float left = lens.left() * canvas.width();
        float top = lens.top() * canvas.height();
        float width = lens.width() * canvas.width();
        float height = lens.height() * canvas.height();
        if (lens.width() < 1) {
            canvas.outline(left, top, width, height, 0, 2, Theme.LINE);
        }
        painter.draw(view, left, top, width, height, Math.min(height, canvas.height() - keepClear - top));
    }
}
