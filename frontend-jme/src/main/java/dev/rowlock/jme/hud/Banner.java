package dev.rowlock.jme.hud;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.sim.hud.Style;
import dev.rowlock.sim.hud.Theme;

/** A sentence across the upper part of the window. */
public final class Banner {
    private static final float TOP = 104;
    private static final float PADDING = 22;
    private static final float MAX_WIDTH = 640;

    private Banner() {}

    /** Draws nothing if the sentence is empty. */
    public static void draw(Canvas canvas, CharSequence sentence) {
        if (sentence.isEmpty()) {
            return;
        }
        float middle = canvas.width() / 2;
        float width = Math.min(canvas.measure(sentence, Style.BODY), MAX_WIDTH) + 2 * PADDING;
        float height = canvas.paragraph(sentence, 0, 0, Canvas.CENTER, MAX_WIDTH, Style.BODY, 0) + 18;
        canvas.fill(middle - width / 2, TOP, width, height, 20, Theme.PANEL);
        canvas.outline(middle - width / 2, TOP, width, height, 20, 1.5f, Theme.WARNING);
        canvas.paragraph(sentence, middle, TOP + 9, Canvas.CENTER, MAX_WIDTH, Style.BODY, Theme.TEXT);
    }

    /** A few words that stay for long, and so are small and lie just above the banner's place. */
    public static void drawReminder(Canvas canvas, String words) {
        if (words.isEmpty()) {
            return;
        }
        float width = canvas.measure(words, Style.STRONG) + PADDING;
        canvas.fill((canvas.width() - width) / 2, TOP - 28, width, 24, 12, Theme.PANEL);
        canvas.text(words, canvas.width() / 2, TOP - 16, Canvas.CENTER, Style.STRONG, Theme.WARNING);
    }
}
