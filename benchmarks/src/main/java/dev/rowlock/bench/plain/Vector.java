package dev.rowlock.bench.plain;

/** A reused pair of results. */
public final class Vector {
    public float x;
    public float y;

    Vector set(float newX, float newY) {
        x = newX;
        y = newY;
        return this;
    }
}
