package dev.rowlock.sim.hud;

/** Arithmetic on colours packed as {@code 0xAARRGGBB}. */
public final class Argb {
    /** Opaque white. */
    public static final int WHITE = 0xFFFFFFFF;

    /** Opaque black. */
    public static final int BLACK = 0xFF000000;

    private Argb() {}

    /** The colour with its alpha replaced by a fraction, which is clamped. */
    public static int alpha(int color, float alpha) {
        return Math.round(255 * Math.max(0, Math.min(1, alpha))) << 24 | (color & 0xFFFFFF);
    }

    /** The colour with its alpha multiplied by a fraction. */
    public static int faded(int color, float fraction) {
        return alpha(color, (color >>> 24) / 255f * fraction);
    }

    /** The colour that lies a fraction, from 0 to 1, of the way from one to another. */
    public static int mix(int from, int to, float fraction) {
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int start = from >>> shift & 0xFF;
            mixed |= Math.round(start + ((to >>> shift & 0xFF) - start) * fraction) << shift;
        }
        return mixed;
    }

    /** Red, from 0 to 1. */
    public static float red(int color) {
        return (color >> 16 & 0xFF) / 255f;
    }

    /** Green, from 0 to 1. */
    public static float green(int color) {
        return (color >> 8 & 0xFF) / 255f;
    }

    /** Blue, from 0 to 1. */
    public static float blue(int color) {
        return (color & 0xFF) / 255f;
    }
}
