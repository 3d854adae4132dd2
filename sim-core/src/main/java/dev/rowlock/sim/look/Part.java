package dev.rowlock.sim.look;

/**
 * A solid piece of a model: an outline extruded between two heights.
 *
 * @param taper the size of the top as a share of the bottom, about the outline's centre; 0 makes a spike
 * @param color {@code 0xRRGGBB}, or {@link #TINT}
 * @param glow from 0, lit by the scene, to 1, a light in itself
 * @param turnsPerSecond how fast it spins about the model's origin, on top of the way that the instance faces
 */
public record Part(Outline outline, float bottom, float top, float taper, int color, float glow, float turnsPerSecond) {
    /** In place of a colour: each instance's own tint. */
    public static final int TINT = -1;

    /** An upright, still part in the instance's tint. */
    public static Part of(Outline outline, double bottom, double top) {
        return new Part(outline, (float) bottom, (float) top, 1, TINT, 0, 0);
    }

    /** This part with another outline. */
    public Part shaped(Outline other) {
        return new Part(other, bottom, top, taper, color, glow, turnsPerSecond);
    }

    /** This part with its top scaled by a share. */
    public Part tapered(double share) {
        return new Part(outline, bottom, top, (float) share, color, glow, turnsPerSecond);
    }

    /** This part in a colour of its own. */
    public Part colored(int rgb) {
        return new Part(outline, bottom, top, taper, rgb, glow, turnsPerSecond);
    }

    /** This part giving off light, from 0 to 1. */
    public Part glowing(double strength) {
        return new Part(outline, bottom, top, taper, color, (float) strength, turnsPerSecond);
    }

    /** This part spinning, at so many turns a second. */
    public Part spinning(double rate) {
        return new Part(outline, bottom, top, taper, color, glow, (float) rate);
    }
}
