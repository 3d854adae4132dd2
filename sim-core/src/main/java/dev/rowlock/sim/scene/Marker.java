package dev.rowlock.sim.scene;

/** A flat, unlit ring or disc on the ground, under the models. */
public final class Marker extends Spot {
    float thickness;

    Marker() {}

    /** The width of the ring inwards from the radius, in tiles. As much as the radius makes a disc. */
    public float thickness() {
        return thickness;
    }
}
