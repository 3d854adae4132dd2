package dev.rowlock.sim.scene;

/** A glowing particle. The scene moves and fades it; a frontend only draws it. */
public final class Spark extends Spot {
    private static final float GRAVITY = 14;
    private static final float DRAG_PER_SECOND = 4;
    private static final float START_HEIGHT = 0.4f;

    private float height;
    private float speedX;
    private float speedY;
    private float speedUp;
    private float fullRadius;
    private float lifeSeconds;

    Spark() {}

    /** How far above the ground it is, in tiles. */
    public float height() {
        return height;
    }

    void launch(float radians, float speed, float rise, float seconds) {
        speedX = speed * (float) Math.cos(radians);
        speedY = speed * (float) Math.sin(radians);
        speedUp = rise;
        height = START_HEIGHT;
        fullRadius = radius;
        lifeSeconds = seconds;
    }

    /** Returns whether it still lives. */
    boolean advance(float seconds) {
        float kept = 1 / (1 + DRAG_PER_SECOND * seconds);
        speedX *= kept;
        speedY *= kept;
        speedUp -= GRAVITY * seconds;
        x += speedX * seconds;
        y += speedY * seconds;
        height = Math.max(height + speedUp * seconds, 0);
        strength -= seconds / lifeSeconds;
        radius = fullRadius * (1 + strength) / 2;
        return strength > 0;
    }
}
