package dev.rowlock.sim.hud;

/** Fades a stack of panels while a threat is behind it. It comes back slowly, so that a stream of bullets is no flicker. */
final class PanelFade {
    private static final float LEAST_OPACITY = 0.35f;
    private static final float FADE_SECONDS = 0.12f;
    private static final float RETURN_SECONDS = 0.9f;
    private static final float MARGIN = 20;

    private float left;
    private float top;
    private float right;
    private float bottom;
    private boolean isInTheWay;
    /** The stack stays as faint as it gets until this has fallen to 1. */
    private float faintness;

    /** Forgets where the panels were, before they are drawn again. */
    void clear() {
        left = top = Float.POSITIVE_INFINITY;
        right = bottom = Float.NEGATIVE_INFINITY;
    }

    void include(float x, float y, float width, float height) {
        left = Math.min(left, x - MARGIN);
        top = Math.min(top, y - MARGIN);
        right = Math.max(right, x + width + MARGIN);
        bottom = Math.max(bottom, y + height + MARGIN);
    }

    void mind(float x, float y) {
        isInTheWay |= x > left && x < right && y > top && y < bottom;
    }

    void advance(float elapsedSeconds) {
        faintness += isInTheWay ? elapsedSeconds / FADE_SECONDS : -2 * elapsedSeconds / RETURN_SECONDS;
        faintness = Math.max(0, Math.min(faintness, 2));
        isInTheWay = false;
    }

    float opacity() {
        return 1 - (1 - LEAST_OPACITY) * Math.min(faintness, 1);
    }
}
