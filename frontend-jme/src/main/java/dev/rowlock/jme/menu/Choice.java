package dev.rowlock.jme.menu;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.sim.hud.Argb;
import dev.rowlock.sim.hud.Style;
import dev.rowlock.sim.hud.Theme;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** One of a few values, which left and right step through. */
public final class Choice extends Control {
    private static final float VALUE_WIDTH = 190;

    private final String label;
    private final String value;
    private final IntConsumer step;

    private Choice(String label, String value, IntConsumer step) {
        super(ROW);
        this.label = capitalised(label);
        this.value = capitalised(value);
        this.step = step;
    }

    /** A choice among values, each shown by its {@code toString}. */
    public static <T> Choice of(String label, List<T> values, T current, Consumer<T> onChange) {
        return new Choice(
                label,
                current.toString().toLowerCase(Locale.ROOT),
                by -> onChange.accept(values.get(Math.floorMod(values.indexOf(current) + by, values.size()))));
    }

    /** A choice of on or off. */
    public static Choice toggle(String label, boolean isOn, Consumer<Boolean> onChange) {
        return new Choice(label, isOn ? "on" : "off", by -> onChange.accept(!isOn));
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    protected void confirm() {
        step.accept(1);
    }

    @Override
    protected void click(float atX) {
        float intoValue = atX - (x + width - PADDING - VALUE_WIDTH);
        step.accept(intoValue > -PADDING && intoValue < VALUE_WIDTH / 3 ? -1 : 1);
    }

    @Override
    protected boolean adjust(int direction) {
        step.accept(direction);
        return true;
    }

    @Override
    protected void paint(Canvas canvas) {
        paintPlate(canvas);
        float right = x + width - PADDING;
        int arrows = Argb.mix(Theme.MUTED, Theme.ACCENT, glow);
        canvas.text(label, x + PADDING, middle(), Canvas.LEFT, Style.BODY, Theme.TEXT);
        canvas.arrow(right - VALUE_WIDTH + 6, middle(), -6, arrows);
        canvas.clipped(
                value, right - VALUE_WIDTH / 2, middle(), Canvas.CENTER, VALUE_WIDTH - 30, Style.LABEL, Theme.TEXT);
        canvas.arrow(right - 6, middle(), 6, arrows);
    }

    private static String capitalised(String word) {
        return word.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }
}
