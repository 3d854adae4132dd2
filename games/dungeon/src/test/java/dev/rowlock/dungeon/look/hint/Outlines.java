package dev.rowlock.dungeon.look.hint;

import dev.rowlock.sim.hud.Style;
import dev.rowlock.sim.hud.Surface;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.scene.TextSize;
import java.util.ArrayList;
import java.util.List;

/** A surface that keeps only the outlines drawn on it: those of panels, bars, slots and the map. */
final class Outlines implements Surface {
    /** A little more than the average letter of a sans-serif font. */
    private static final float LETTER_EMS = 0.58f;

    /** The lines of panels that did not fit. */
    final List<String> clipped = new ArrayList<>();

    private final List<Box> boxes = new ArrayList<>();

    /** The pairs that overlap. A bar or slot inside its own panel, which was drawn just before it, does not count. */
    List<String> clashes() {
        var clashes = new ArrayList<String>();
        var roots = new ArrayList<Box>();
        for (Box box : boxes) {
            if (roots.isEmpty() || !roots.get(roots.size() - 1).holds(box)) {
                roots.stream().filter(box::overlaps).forEach(other -> clashes.add(other + " and " + box));
                roots.add(box);
            }
        }
        return clashes;
    }

    int size() {
        return boxes.size();
    }

    @Override
    public void outline(float x, float y, float width, float height, float radius, float thickness, int color) {
        boxes.add(new Box(x, y, x + width, y + height, radius));
    }

    @Override
    public float measure(CharSequence text, int start, int end, Style style) {
        return (end - start) * LETTER_EMS * style.size();
    }

    @Override
    public int pieceEnd(CharSequence text, int start) {
        return start + 1;
    }

    @Override
    public void gradient(float x, float y, float width, float height, float radius, int left, int right) {}

    @Override
    public void blur(float x, float y, float width, float height, float radius, float spread, int color) {}

    @Override
    public void arrow(float x, float y, float reach, int color) {}

    @Override
    public void layer(Icon.Layer layer, float x, float y, float reach, int color) {}

    @Override
    public void write(CharSequence text, int start, int end, float left, float y, Style style, int color) {
        if (end < text.length() && style.equals(Style.of(TextSize.SMALL))) {
            clipped.add(text.toString());
        }
    }

    private record Box(float left, float top, float right, float bottom, float radius) {
        /** A box with the same corners is another panel. */
        boolean holds(Box other) {
            return radius != other.radius
                    && left <= other.left
                    && top <= other.top
                    && right >= other.right
                    && bottom >= other.bottom;
        }

        boolean overlaps(Box other) {
            return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
        }
    }
}
