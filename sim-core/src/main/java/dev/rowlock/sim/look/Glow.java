package dev.rowlock.sim.look;

/**
 * A bullet: a white core in a body of the instance's tint, whose radius is the instance's scale, with a
 * faint halo out to about twice that. It is unlit, and drawn over models.
 *
 * @param glyph stands for it in a terminal
 * @param stretch its length, along the way it faces, over its width
 * @param isRimmed whether it is opaque with a dark rim, to stand out as a threat, or else only adds light
 */
public record Glow(char glyph, float stretch, boolean isRimmed) {}
