package dev.rowlock.sim.look;

/**
 * How sight gives way to fog. Every fade lies on the seen side, so none shows what a wall hides.
 *
 * @param wallDepth how far a wall is lit from a face that is seen, in tiles, up to 1
 * @param shadowFade the width of a shadow's edge, in tiles
 * @param rangeFade the last stretch of the range of sight, over which it fades, in tiles
 */
public record FogStyle(float wallDepth, float shadowFade, float rangeFade) {
    /** Requires each length to be positive. */
    public FogStyle {
        if (!(wallDepth > 0 && wallDepth <= 1 && shadowFade > 0 && rangeFade > 0)) {
            throw new IllegalArgumentException("Fog needs lengths above 0, and a wall depth of 1 at most");
        }
    }
}
