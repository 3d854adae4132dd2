package dev.rowlock.jme.hud;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.jme.canvas.KeyCap;
import dev.rowlock.jme.canvas.Style;
import dev.rowlock.jme.canvas.Theme;
import dev.rowlock.jme.gpu.Argb;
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

    private final Canvas canvas;
    private final StringBuilder initial = new StringBuilder(2);

    Cards(Canvas canvas) {
        this.canvas = canvas;
    }

    void draw(Card card, String key, float x, float restingY, boolean isHovered) {
        int color = Argb.BLACK | card.borderColor();
        float y = isHovered ? restingY - LIFT : restingY;
        float middle = x + WIDTH / 2;
        float room = WIDTH - 2 * PADDING;
        canvas.blur(x, y, WIDTH, HEIGHT, 2 * RADIUS, 22, Argb.alpha(color, isHovered ? 0.7f : 0.3f));
        canvas.fill(x, y, WIDTH, HEIGHT, RADIUS, Argb.mix(0xFF0C1020, color, isHovered ? 0.14f : 0.06f));
        canvas.blur(middle - 34, y + 46, 68, 68, 34, 40, Argb.alpha(color, 0.3f));
        canvas.outline(x, y, WIDTH, HEIGHT, RADIUS, isHovered ? 3 : 2, color);
        canvas.outline(x + 7, y + 7, WIDTH - 14, HEIGHT - 14, RADIUS - 6, 1, Argb.alpha(color, 0.2f));

        canvas.clipped(card.tag(), middle, y + 28, Canvas.CENTER, room, Style.CAPTION, color);
        canvas.outline(middle - 28, y + 52, 56, 56, 28, 2, color);
        initial.setLength(0);
        if (!card.title().isEmpty()) {
            initial.appendCodePoint(card.title().codePointAt(0));
        }
        canvas.arrow(middle + 42, y + 80, 6, color);
        canvas.arrow(middle - 42, y + 80, -6, color);
        canvas.text(initial, middle, y + 80, Canvas.CENTER, Style.of(TextSize.LARGE), Theme.TEXT);
        canvas.clipped(card.title(), middle, y + 134, Canvas.CENTER, room, Style.ITEM, Theme.TEXT);
        canvas.paragraph(card.body(), middle, y + 154, Canvas.CENTER, room, BODY, 0xFFC3CBE6);
        if (!key.isEmpty()) {
            KeyCap.draw(canvas, key, middle - KeyCap.width(canvas, key) / 2, y + HEIGHT - 30, 1);
        }
    }
}
