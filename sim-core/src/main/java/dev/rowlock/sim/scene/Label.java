package dev.rowlock.sim.scene;

/** Text that stands at a place in the world, such as a name or a damage number. */
public final class Label {
    private final StringBuilder text = new StringBuilder(Line.USUAL_LENGTH);
    float x;
    float y;
    float elevation;
    float height;
    int color;
    float opacity;
    private boolean isOverFog;
    TextSize size = TextSize.SMALL;

    Label() {}

    /** Stands it at an elevation, such as an instance's, and not on the floor. Returns this label. */
    public Label at(float newElevation) {
        elevation = newElevation;
        return this;
    }

    /** Shows it in the fog too, as a friend's name may be. Returns this label. */
    public Label overFog() {
        isOverFog = true;
        return this;
    }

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

    /** The elevation of its place, in tiles. */
    public float elevation() {
        return elevation;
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

    /** Its opacity in a view with some fog. */
    public float opacityIn(Fog fog) {
        return isOverFog ? opacity : opacity * fog.clarity(x, y);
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
        isOverFog = false;
        text.setLength(0);
    }
}
