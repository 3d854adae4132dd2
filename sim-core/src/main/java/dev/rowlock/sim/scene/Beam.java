package dev.rowlock.sim.scene;

import dev.rowlock.sim.look.BeamStyle;

/**
 * A line of light at the height of bullets. A frontend draws it as a chain of short straight pieces, between joints
 * numbered from 0 to {@link #pieces}. Each method that describes it returns it.
 */
public final class Beam {
    private static final float PIECE_TILES = 0.5f;
    private static final int MAX_PIECES = 96;

    BeamStyle style = new BeamStyle(0, 0, 0);
    float opacity;
    private float fromX;
    private float fromY;
    private float fromElevation;
    private float alongX;
    private float alongY;
    private float rise;
    private float length;
    private int color;
    private boolean isOverFog;

    Beam() {}

    /** Shows it in the fog too. */
    public Beam overFog() {
        isOverFog = true;
        return this;
    }

    /** Gives its ends these elevations, in place of those of the floor under them. */
    public Beam at(float startElevation, float endElevation) {
        fromElevation = startElevation;
        rise = endElevation - startElevation;
        return this;
    }

    /** The number of straight pieces, which is at least 1. */
    public int pieces() {
        return Math.min((int) (length / PIECE_TILES) + 1, MAX_PIECES);
    }

    /** Where a joint is, in tiles from the left. */
    public float x(int joint) {
        return fromX + alongX * joint / pieces() - alongY * stray(joint);
    }

    /** Where a joint is, in tiles from the top. */
    public float y(int joint) {
        return fromY + alongY * joint / pieces() + alongX * stray(joint);
    }

    /** The elevation of the ground that a joint is over, in tiles. */
    public float elevation(int joint) {
        return fromElevation + rise * joint / pieces();
    }

    /** The opacity at a joint, in a view with some fog. */
    public float opacityIn(Fog fog, int joint) {
        return isOverFog ? opacity : opacity * fog.clarity(x(joint), y(joint));
    }

    /** The width of its body, in tiles. */
    public float width() {
        return style.width();
    }

    /** As {@code 0xRRGGBB}. */
    public int color() {
        return color;
    }

    Beam reset(BeamStyle newStyle, float x, float y, float toX, float toY, int newColor, Terrain terrain) {
        style = newStyle;
        fromX = x;
        fromY = y;
        alongX = toX - x;
        alongY = toY - y;
        length = (float) Math.hypot(alongX, alongY);
        color = newColor;
        opacity = 1;
        isOverFog = false;
        return at(terrain.floorAt(x, y), terrain.floorAt(toX, toY));
    }

    void copy(Beam other, Terrain terrain) {
        reset(
                other.style,
                other.fromX,
                other.fromY,
                other.x(other.pieces()),
                other.y(other.pieces()),
                other.color,
                terrain);
        at(other.fromElevation, other.fromElevation + other.rise);
        opacity = other.opacity;
        isOverFog = other.isOverFog;
    }

    /** How far a joint lies to one side, as a share of the length. It follows the ends smoothly, so nothing strobes. */
    private float stray(int joint) {
        if (style.jag() == 0 || joint == 0 || joint == pieces()) {
            return 0;
        }
        float size = 0.6f + 0.4f * (float) Math.sin(joint * joint * 2.4f + 3 * (fromX + fromY));
        return (joint % 2 == 0 ? size : -size) * style.jag() / length;
    }
}
