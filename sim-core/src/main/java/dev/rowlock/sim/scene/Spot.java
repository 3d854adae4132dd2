package dev.rowlock.sim.scene;

/** A round patch of colour at a place in the world: a light, a marker on the ground, or a spark. */
public sealed class Spot permits Marker, Spark {
    float x;
    float y;
    float elevation;
    float radius;
    int color;
    float strength;

    Spot() {}

    /** The centre, in tiles from the left. */
    public final float x() {
        return x;
    }

    /** The centre, in tiles from the top. */
    public final float y() {
        return y;
    }

    /** The elevation of the ground that it is on or over, in tiles. */
    public final float elevation() {
        return elevation;
    }

    /** How far it reaches, in tiles. */
    public final float radius() {
        return radius;
    }

    /** As {@code 0xRRGGBB}. */
    public final int color() {
        return color;
    }

    /** A light's brightness, or else the opacity, from 0 to 1. */
    public final float strength() {
        return strength;
    }

    final void set(float newX, float newY, float newRadius, int newColor, float newStrength) {
        x = newX;
        y = newY;
        radius = newRadius;
        color = newColor;
        strength = newStrength;
    }
}
