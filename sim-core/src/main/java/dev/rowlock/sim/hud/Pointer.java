package dev.rowlock.sim.hud;

/** Where the mouse is, for things to ask as they are drawn. */
final class Pointer {
    private float x = Float.NaN;
    private float y = Float.NaN;
    private boolean hasMoved;

    void moveTo(float newX, float newY, boolean isMoving) {
        x = newX;
        y = newY;
        hasMoved = isMoving;
    }

    /** A pointer at rest must not hold the cursor on whatever lies or scrolls under it. */
    boolean hasMoved() {
        return hasMoved;
    }

    boolean isIn(float left, float top, float width, float height) {
        return x >= left && x < left + width && y >= top && y < top + height;
    }
}
