package dev.rowlock.cli.terminal;

import java.util.concurrent.TimeUnit;

/**
 * One of eight directions, steered by four keys whose release is never reported. All that arrives is a press, and
 * after a delay the repeats of the last key pressed. So a tap keeps going, a key that has repeated stops when its
 * repeats do, and a key pressed while another is fresh makes a diagonal with it.
 */
final class Heading {
    /** Longer than the gap between repeats, and than that between two keys pressed together. */
    static final long FRESH_NANOS = TimeUnit.MILLISECONDS.toNanos(130);

    /** Longer than the delay before the first repeat. */
    static final long REPEAT_DELAY_NANOS = TimeUnit.MILLISECONDS.toNanos(700);

    /** Two quick strokes may be a double tap, or repeats that the link delivered together. */
    private static final int STROKES_OF_A_HELD_KEY = 3;

    private int x;
    private int y;
    private int keyX;
    private int keyY;
    private int strokes;
    private long lastNanos;

    /** From -1 to 1. */
    int x() {
        return x;
    }

    /** From -1 to 1. */
    int y() {
        return y;
    }

    boolean isMoving() {
        return x != 0 || y != 0;
    }

    /** Takes the key for one of the four directions. */
    void press(int dx, int dy, long nowNanos) {
        long gapNanos = nowNanos - lastNanos;
        boolean isSameKey = isMoving() && dx == keyX && dy == keyY;
        boolean isRepeat = isSameKey && gapNanos < (strokes == 1 ? REPEAT_DELAY_NANOS : FRESH_NANOS);
        boolean joinsLastKey = isMoving() && gapNanos < FRESH_NANOS;
        if (!isRepeat) {
            x = dx == 0 && joinsLastKey ? keyX : dx;
            y = dy == 0 && joinsLastKey ? keyY : dy;
        }
        strokes = isRepeat ? Math.min(strokes + 1, STROKES_OF_A_HELD_KEY) : 1;
        keyX = dx;
        keyY = dy;
        lastNanos = nowNanos;
    }

    /** Any other key ends the repeats of a key that may still be down, so from then on that counts as a tap. */
    void interrupt() {
        strokes = 0;
    }

    void advance(long nowNanos) {
        if (strokes == STROKES_OF_A_HELD_KEY && nowNanos - lastNanos >= FRESH_NANOS) {
            stop();
        }
    }

    void stop() {
        x = 0;
        y = 0;
        strokes = 0;
    }
}
