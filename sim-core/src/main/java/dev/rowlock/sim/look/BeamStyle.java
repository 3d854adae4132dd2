package dev.rowlock.sim.look;

/**
 * A line of light: a white core in a coloured glow.
 *
 * @param width of its body, in tiles
 * @param jag how far it strays to either side, in tiles: 0 for a laser, about 0.25 for lightning
 * @param seconds how long it takes to fade, when it is started as an effect
 */
public record BeamStyle(float width, float jag, float seconds) {}
