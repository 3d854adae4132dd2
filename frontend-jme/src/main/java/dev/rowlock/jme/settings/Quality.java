package dev.rowlock.jme.settings;

import java.util.regex.Pattern;

/** How much the picture may cost. */
public enum Quality {
    /** Lights and particles. */
    LOW(false, 1),
    /** Also bloom, and light from every bullet. */
    MEDIUM(true, 1),
    /** Also smoothed edges. */
    HIGH(true, 4);

    private static final Pattern SOFTWARE =
            Pattern.compile("llvmpipe|softpipe|swiftshader|software|basic render", Pattern.CASE_INSENSITIVE);

    private final boolean hasBloom;
    private final int samples;

    Quality(boolean hasBloom, int samples) {
        this.hasBloom = hasBloom;
        this.samples = samples;
    }

    /** What suits an OpenGL renderer of this name, until the player chooses. */
    public static Quality suiting(String renderer) {
        return SOFTWARE.matcher(renderer).find() ? LOW : HIGH;
    }

    /** Whether bright things glow. */
    public boolean hasBloom() {
        return hasBloom;
    }

    /** Samples in a pixel. */
    public int samples() {
        return samples;
    }
}
