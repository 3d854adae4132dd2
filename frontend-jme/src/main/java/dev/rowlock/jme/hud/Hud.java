package dev.rowlock.jme.hud;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.jme.canvas.Style;
import dev.rowlock.jme.canvas.Theme;
import dev.rowlock.jme.gpu.Argb;
import dev.rowlock.jme.world.Lens;
import dev.rowlock.sim.scene.Card;
import dev.rowlock.sim.scene.Label;
import dev.rowlock.sim.scene.Panel.Anchor;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws each view's labels, panels and cards, shrunk where views share the window. */
public final class Hud {
    private static final List<Anchor> ANCHORS = List.of(Anchor.values());
    private static final float FULL_SIZE_WIDTH = 800;
    private static final float FULL_SIZE_HEIGHT = 560;

    private final Canvas canvas;
    private final Panels panels;
    private final Cards cards;
    private float pointerX;
    private float pointerY;
    private @Nullable Action hovered;

    /** A HUD on a canvas, which the caller flushes. */
    public Hud(Canvas canvas) {
        this.canvas = canvas;
        panels = new Panels(canvas);
        cards = new Cards(canvas);
    }

    /** Says where the first player's pointer is, as fractions of the window. */
    public void point(float x, float y) {
        pointerX = x;
        pointerY = y;
    }

    /** The action of the card that was under the pointer when last drawn, if any. */
    public @Nullable Action hovered() {
        return hovered;
    }

    /** Draws every view's HUD, and keeps panels above a strip of so many units at the bottom of the window. */
    public void draw(Scene scene, List<Lens> lenses, Prompts prompts, float keepClear) {
        hovered = null;
        for (int player = 0; player < scene.views().size(); player++) {
            Lens lens = lenses.get(player);
            View view = scene.views().get(player);
            float cardsWidth = view.cards().size() * (Cards.WIDTH + Cards.GAP) + Cards.GAP;
            float across = lens.width() * canvas.width() / Math.max(FULL_SIZE_WIDTH, cardsWidth);
            canvas.zoom(Math.min(1, Math.min(across, lens.height() * canvas.height() / FULL_SIZE_HEIGHT)));
            for (int i = 0; i < scene.labels().size(); i++) {
                drawLabel(scene.labels().get(i), lens);
            }
            drawView(view, lens, prompts, player, keepClear);
            canvas.zoom(1);
        }
    }

    private void drawLabel(Label label, Lens lens) {
        Style style = Style.of(label.size());
        float x = lens.screenX(label.x(), label.y());
        float y = lens.screenY(label.y(), label.height());
        float reachX = canvas.measure(label.text(), style) / 2 / canvas.width();
        float reachY = style.size() / 2 / canvas.height();
        if (lens.shows(x - reachX, y - reachY) && lens.shows(x + reachX, y + reachY)) {
            int color = Argb.alpha(label.color(), label.opacity());
            canvas.shadowed(label.text(), x * canvas.width(), y * canvas.height(), Canvas.CENTER, style, color);
        }
    }

    private void drawView(View view, Lens lens, Prompts prompts, int player, float keepClear) {
        float left = lens.left() * canvas.width();
        float top = lens.top() * canvas.height();
        float width = lens.width() * canvas.width();
        float height = lens.height() * canvas.height();
        boolean hasCards = !view.cards().isEmpty();
        if (hasCards) {
            canvas.fill(left, top, width, height, 0, Argb.alpha(Theme.NIGHT, 0.7f));
        }
        if (lens.width() < 1) {
            canvas.outline(left, top, width, height, 0, 2, Theme.NIGHT);
        }
        panels.promptWith(prompts, player);
        float room = Math.min(height, canvas.height() - keepClear - top);
        float heading = panels.height(view.panels(), Anchor.CENTRE) + Cards.GAP;
        float cardsTop = top + (room - Cards.HEIGHT + heading) / 2;
        for (int i = 0; i < ANCHORS.size(); i++) {
            Anchor anchor = ANCHORS.get(i);
            boolean isHeading = hasCards && anchor == Anchor.CENTRE;
            float y = isHeading ? cardsTop - heading : panels.top(view.panels(), anchor, top, room);
            panels.draw(view.panels(), anchor, left, width, y);
        }
        float x = left + (width - view.cards().size() * (Cards.WIDTH + Cards.GAP) + Cards.GAP) / 2;
        for (int i = 0; i < view.cards().size(); i++) {
            Card card = view.cards().get(i);
            boolean isHovered = player == 0 && isUnderPointer(x, cardsTop);
            hovered = isHovered ? card.action() : hovered;
            cards.draw(card, prompts.key(player, card.action()), x, cardsTop, isHovered);
            x += Cards.WIDTH + Cards.GAP;
        }
    }

    private boolean isUnderPointer(float cardLeft, float cardTop) {
        float x = pointerX * canvas.width() - cardLeft;
        float y = pointerY * canvas.height() - cardTop;
        return x >= 0 && x < Cards.WIDTH && y >= 0 && y < Cards.HEIGHT;
    }
}
