package dev.rowlock.jme.menu;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.hud.Argb;
import dev.rowlock.sim.hud.Style;
import dev.rowlock.sim.hud.Theme;

/** Takes typing while it has the focus. A click or a gamepad opens letters to choose from. */
public final class TextBox extends Control {
    private static final float LABEL_WIDTH = 130;

    final Text text;

    private final Menu menu;
    private final String value;
    private final Runnable onEnter;

    /** {@code onEnter} runs when a keyboard confirms it. */
    public TextBox(Menu menu, Text text, Runnable onEnter) {
        super(ROW);
        this.menu = menu;
        this.text = text;
        this.onEnter = onEnter;
        value = PlainText.of(text.value().get());
    }

    @Override
    public String label() {
        return text.label();
    }

    @Override
    protected void confirm() {
        if (menu.isOnPad()) {
            click(x);
        } else {
            onEnter.run();
        }
    }

    @Override
    protected void click(float atX) {
        menu.open(LetterBoard.page(menu, text));
    }

    @Override
    protected void paint(Canvas canvas) {
        paintPlate(canvas);
        canvas.text(text.label(), x + PADDING, middle(), Canvas.LEFT, Style.BODY, Theme.TEXT);
        paintField(canvas, value, text.placeholder(), x + LABEL_WIDTH, middle(), width - LABEL_WIDTH - 6, glow);
    }

    static void paintField(
            Canvas canvas, String value, String placeholder, float x, float y, float width, float caret) {
        canvas.fill(x, y - 16, width, 32, 5, Argb.alpha(Theme.NIGHT, 0.8f));
        float used = canvas.clipped(value, x + 12, y, Canvas.LEFT, width - 24, Style.LABEL, Theme.TEXT);
        if (value.isEmpty()) {
            canvas.clipped(placeholder, x + 18, y, Canvas.LEFT, width - 30, Style.SMALL, Theme.MUTED);
        }
        canvas.fill(x + 13 + used, y - 10, 2, 20, 0, Argb.alpha(Theme.ACCENT, caret));
    }
}
