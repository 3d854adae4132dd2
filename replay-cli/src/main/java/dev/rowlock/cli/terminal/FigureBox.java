package dev.rowlock.cli.terminal;

import dev.rowlock.sim.frontend.Figure;
import dev.rowlock.sim.look.Colors;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** A panel of figures that can be switched on, and that reads them a few times a second. */
final class FigureBox {
    private static final long REFRESH_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int MAX_VALUE_WIDTH = 24;

    private final String title;
    private final Supplier<List<Figure>> source;
    private List<Figure> figures = List.of();
    private boolean isOn;
    private boolean isStale;
    private long readNanos;

    FigureBox(String title, Supplier<List<Figure>> source) {
        this.title = " " + title + " ";
        this.source = source;
    }

    void toggle() {
        show(!isOn);
    }

    void show(boolean on) {
        isOn = on;
        isStale = true;
    }

    void advance(long nowNanos) {
        if (isOn && (isStale || nowNanos - readNanos >= REFRESH_NANOS)) {
            figures = source.get();
            readNanos = nowNanos;
            isStale = false;
        }
    }

    /** Paints it up to a column, above a row, in several columns if it is too long. Returns its left column. */
    int paint(Grid grid, int right, int bottom) {
        if (!isOn || figures.isEmpty()) {
            return right;
        }
        int labelWidth = 0;
        int valueWidth = 0;
        for (int i = 0; i < figures.size(); i++) {
            labelWidth = Math.max(labelWidth, Grid.widthOf(figures.get(i).label()));
            valueWidth =
                    Math.max(valueWidth, Math.min(Grid.widthOf(figures.get(i).value()), MAX_VALUE_WIDTH));
        }
        int stride = labelWidth + valueWidth + 3;
        int stacks = ceilDiv(figures.size(), Math.max(bottom - 2, 1));
        int lines = ceilDiv(figures.size(), stacks);
        int left = Math.max(right - stacks * stride - 2, 0);
        int top = bottom - lines - 2;
        grid.frame(left, top, stacks * stride + 2, lines + 2, Theme.BORDER);
        grid.write(left + 1, top, title, Theme.ACCENT);
        for (int i = 0; i < figures.size(); i++) {
            Figure figure = figures.get(i);
            int column = left + 2 + i / lines * stride;
            int width = Math.min(Grid.widthOf(figure.value()), valueWidth);
            grid.write(column, top + 1 + i % lines, figure.label(), Colors.MUTED);
            grid.write(column + stride - 2 - width, top + 1 + i % lines, figure.value(), Colors.TEXT, width);
        }
        return left;
    }

    private static int ceilDiv(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
