package dev.rowlock.sim.hud;

import dev.rowlock.sim.scene.Card;
import dev.rowlock.sim.scene.Dialogue;
import dev.rowlock.sim.scene.Panel.Anchor;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws all that lies flat over one view, and learns what is under the pointer as it does. It allocates nothing. */
public final class HudPainter {
    private static final List<Anchor> ANCHORS = List.of(Anchor.values());
    private static final float LEAST_WIDTH = 800;
    private static final float LEAST_HEIGHT = 560;

    private final Surface surface;
    private final Prompts prompts;
    private final Pointer pointer = new Pointer();
    private final List<PanelFade> fades =
            ANCHORS.stream().map(unused -> new PanelFade()).toList();
    private final Panels panels;
    private final Cards cards;
    private final Story story;
    private final MapPainter map;
    private final MenuPainter menu;
    private @Nullable Action hoveredCard;

    /** A painter for one player, whose keys the prompts name. */
    public HudPainter(Surface surface, Prompts prompts) {
        this.surface = surface;
        this.prompts = prompts;
        panels = new Panels(surface, prompts);
        cards = new Cards(surface);
        story = new Story(surface, prompts);
        map = new MapPainter(surface);
        menu = new MenuPainter(surface, prompts, panels, pointer);
    }

    /** The factor, 1 at most, by which to shrink a surface's units so that a view's HUD fits into so many of them. */
    public static float zoomToFit(View view, float width, float height) {
        float cardsWidth = view.cards().size() * (Cards.WIDTH + Cards.GAP) + Cards.GAP;
        return Math.min(1, Math.min(width / Math.max(LEAST_WIDTH, cardsWidth), height / LEAST_HEIGHT));
    }

    /** Says where this player's pointer is, in the surface's units, and whether it has moved since the last frame. */
    public void point(float x, float y, boolean hasMoved) {
        pointer.moveTo(x, y, hasMoved);
    }

    /** Says where a threat is, in the surface's units, for {@link #advance}. */
    public void mind(float x, float y) {
        for (int i = 0; i < ANCHORS.size(); i++) {
            // Health and the like are at the top, and matter most just when threats are near.
            if (ANCHORS.get(i).down() == 1) {
                fades.get(i).mind(x, y);
            }
        }
    }

    /** Fades the panels along the bottom that hide a threat {@link #mind minded} since the last call, and brings back the rest. */
    public void advance(float elapsedSeconds) {
        for (int i = 0; i < fades.size(); i++) {
            fades.get(i).advance(elapsedSeconds);
        }
    }

    /** The action of the card that was under the pointer when last drawn, if any. */
    public @Nullable Action hoveredCard() {
        return hoveredCard;
    }

    /** Passes a mouse button to whatever part of the view's menu was under the pointer when last drawn. */
    public void click(View view, Key button) {
        menu.click(view.cursor(), button);
    }

    /** Draws in a rectangle, of which only so many units at the top are room for anything but shade. */
    public void draw(View view, float left, float top, float width, float height, float room) {
        hoveredCard = null;
        if (!view.credits().isEmpty()) {
            surface.fill(left, top, width, height, 0, Argb.alpha(Theme.NIGHT, 0.93f));
            story.rollCredits(view, left + width / 2, left + width, top, room);
        } else {
            if (!view.cards().isEmpty()) {
                surface.fill(left, top, width, height, 0, Argb.alpha(Theme.NIGHT, 0.7f));
            }
            drawPlay(view, left, top, width, room);
        }
        if (view.cursor().isShown()) {
            hoveredCard = null;
            surface.fill(left, top, width, height, 0, Argb.alpha(Theme.NIGHT, 0.55f));
            menu.draw(view.cursor(), left, top, width, room);
        }
    }

    private void drawPlay(View view, float left, float top, float width, float height) {
        float mapRoom = view.minimap().isShown() ? MapPainter.SIDE + Panels.GAP : 0;
        if (mapRoom > 0) {
            map.draw(view.minimap(), left + width - Panels.MARGIN - MapPainter.SIDE, top + Panels.MARGIN);
        }
        float heading = panels.height(view.panels(), Anchor.CENTRE) + Cards.GAP;
        float cardsTop = top + (height - Cards.HEIGHT + heading) / 2;
        for (int i = 0; i < ANCHORS.size(); i++) {
            Anchor anchor = ANCHORS.get(i);
            boolean isHeading = !view.cards().isEmpty() && anchor == Anchor.CENTRE;
            float y = isHeading ? cardsTop - heading : panels.top(view.panels(), anchor, top, height);
            panels.draw(view.panels(), anchor, left, width, anchor == Anchor.TOP_RIGHT ? y + mapRoom : y, fades.get(i));
        }
        Dialogue dialogue = view.dialogue();
        if (dialogue != null) {
            story.say(dialogue, left + width / 2, panels.top(view.panels(), Anchor.BOTTOM, top, height) - Cards.GAP);
        }
        drawCards(view.cards(), left + width / 2, cardsTop);
    }

    private void drawCards(List<Card> offered, float middle, float top) {
        float x = middle - (offered.size() * (Cards.WIDTH + Cards.GAP) - Cards.GAP) / 2;
        for (int i = 0; i < offered.size(); i++) {
            Card card = offered.get(i);
            boolean isHovered = pointer.isIn(x, top, Cards.WIDTH, Cards.HEIGHT);
            hoveredCard = isHovered ? card.action() : hoveredCard;
            cards.draw(card, prompts.key(card.action()), x, top, isHovered);
            x += Cards.WIDTH + Cards.GAP;
        }
    }
}
