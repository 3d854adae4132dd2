package dev.rowlock.jme.input;

/** Times the repeats of a held direction, as a keyboard does. */
final class Repeater {
    private static final float AFTER_SECONDS = 0.4f;
    private static final float EVERY_SECONDS = 0.09f;

    private float secondsLeft;

    void restart() {
        secondsLeft = AFTER_SECONDS;
    }

    /** Moves on by a frame, and returns whether a repeat falls in it. */
    boolean isDue(float elapsedSeconds) {
        secondsLeft -= elapsedSeconds;
        if (secondsLeft > 0) {
            return false;
        }
        secondsLeft = EVERY_SECONDS;
        return true;
    }
}
