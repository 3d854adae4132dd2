package dev.rowlock.sim.scene;

/** How large text is. A terminal may show the larger sizes as bold. */
public enum TextSize {
    /** For hints, names and details. */
    SMALL(14),
    /** For most text. */
    NORMAL(18),
    /** For headings. */
    LARGE(26),
    /** For a few words that must not be missed. */
    TITLE(48);

    private final int pixels;

    TextSize(int pixels) {
        this.pixels = pixels;
    }

    /** The font size in a view 720 pixels high. */
    public int pixels() {
        return pixels;
    }
}
