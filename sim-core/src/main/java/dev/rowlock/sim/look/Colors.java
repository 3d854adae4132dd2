package dev.rowlock.sim.look;

/** Colours are ints of the form {@code 0xRRGGBB}. */
public final class Colors {
    /** Full white. */
    public static final int WHITE = 0xFFFFFF;

    /** For ordinary text. */
    public static final int TEXT = 0xEEF1FA;

    /** For text that matters less. */
    public static final int MUTED = 0x9AA3C0;

    private static final int[] PILOTS = {0x3FD8FF, 0xFFD447, 0x6BF178, 0xB79CFF, 0xF4F7FF, 0x4F8BFF, 0xD2F24B, 0x2EE6C5
    };

    private Colors() {}

    /** The colour of one of the eight seats. None is red or pink, which leaves those for danger. */
    public static int ofPilot(int pilot) {
        return PILOTS[pilot];
    }

    /** The red channel, from 0 to 1. */
    public static float red(int color) {
        return (color >> 16 & 0xFF) / 255f;
    }

    /** The green channel, from 0 to 1. */
    public static float green(int color) {
        return (color >> 8 & 0xFF) / 255f;
    }

    /** The blue channel, from 0 to 1. */
    public static float blue(int color) {
        return (color & 0xFF) / 255f;
    }

    /** The colour a share of the way, from 0 to 1, between two others. */
    public static int mix(int from, int to, float share) {
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int start = from >> shift & 0xFF;
            mixed |= Math.round(start + ((to >> shift & 0xFF) - start) * share) << shift;
        }
        return mixed;
    }
}
