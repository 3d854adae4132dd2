package dev.rowlock.sim.scene;

/** Text that stands at a place in the world, such as a name or a damage number. */
public final class Label {
    private final StringBuilder text = new StringBuilder(Line.USUAL_LENGTH);
    float x;
    float y;
    float height;
    int color;
    float opacity;
    TextSize size = TextSize.SMALL;

    Label() {}

    /** What it says, centred on its place. */
    public StringBuilder text() {
        return text;
    }

    /** Its place, in tiles from the left. */
    public float x() {
        return x;
    }

    /** Its place, in tiles from the top. */
    public float y() {
        return y;
    }

    /** How far above its place on the screen it floats, in tiles. */
    public float height() {
        return height;
    }

    /** As {@code 0xRRGGBB}. */
    public int color() {
        return color;
    }

    /** From 0 to 1. */
    public float opacity() {
        return opacity;
    }

    /** The size of its letters. */
    public TextSize size() {
        return size;
    }

    void set(float newX, float newY, float newHeight, TextSize newSize, int newColor) {
        x = newX;
        y = newY;
        height = newHeight;
        size = newSize;
        color = newColor;
        opacity = 1;
        text.setLength(0);
    }
}
