package dev.rowlock.sim.hud;

import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.scene.Card;
import dev.rowlock.sim.scene.TextSize;

/** Draws a card on offer. */
final class Cards {
    static final float WIDTH = 216;
    static final float HEIGHT = 284;
    static final float GAP = 20;

    private static final float RADIUS = 14;
    private static final float PADDING = 16;
    private static final float LIFT = 8;
    private static final Style BODY = new Style(15.5f, false, 0);

    private final Surface surface;
    private final StringBuilder initial = new StringBuilder(2);

    Cards(Surface surface) {
        this.surface = surface;
    }

    void draw(Card card, String key, float x, float restingY, boolean isHovered) {
        int color = Argb.BLACK | card.borderColor();
        float y = isHovered ? restingY - LIFT : restingY;
        float middle = x + WIDTH / 2;
        float room = WIDTH - 2 * PADDING;
        surface.blur(x, y, WIDTH, HEIGHT, 2 * RADIUS, 22, Argb.alpha(color, isHovered ? 0.7f : 0.3f));
        surface.fill(x, y, WIDTH, HEIGHT, RADIUS, Argb.mix(0xFF0C1020, color, isHovered ? 0.14f : 0.06f));
        surface.blur(middle - 34, y + 46, 68, 68, 34, 40, Argb.alpha(color, 0.3f));
        surface.outline(x, y, WIDTH, HEIGHT, RADIUS, isHovered ? 3 : 2, color);
        surface.outline(x + 7, y + 7, WIDTH - 14, HEIGHT - 14, RADIUS - 6, 1, Argb.alpha(color, 0.2f));

        surface.clipped(card.tag(), middle, y + 28, Surface.CENTER, room, Style.CAPTION, color);
        surface.arrow(middle + 54, y + 80, 6, color);
        surface.arrow(middle - 54, y + 80, -6, color);
        drawPicture(card, middle, y + 80, color);
        surface.clipped(card.title(), middle, y + 134, Surface.CENTER, room, Style.ITEM, Theme.TEXT);
        surface.paragraph(card.body(), middle, y + 154, Surface.CENTER, room, BODY, 0xFFC3CBE6);
        if (!key.isEmpty()) {
            KeyCap.draw(surface, key, middle - KeyCap.width(surface, key) / 2, y + HEIGHT - 30, 1);
        }
    }

    private void drawPicture(Card card, float x, float y, int color) {
        Icon icon = card.icon();
        if (icon != null) {
            surface.icon(icon, x, y, 32, color);
            return;
        }
        initial.setLength(0);
        if (!card.title().isEmpty()) {
            initial.appendCodePoint(card.title().codePointAt(0));
        }
        surface.outline(x - 28, y - 28, 56, 56, 28, 2, color);
        surface.text(initial, x, y, Surface.CENTER, Style.of(TextSize.LARGE), Theme.TEXT);
    }
}
