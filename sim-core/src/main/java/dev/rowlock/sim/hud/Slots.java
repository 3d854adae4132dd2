package dev.rowlock.sim.hud;

import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.scene.Slot;
import dev.rowlock.sim.steering.Action;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a row of slots, each over its key. */
final class Slots {
    private static final float SIDE = 48;
    private static final float GAP = 6;
    private static final float RADIUS = 8;
    private static final float ABOVE = 4;
    private static final float KEY_ROOM = 18;
    static final Style KEY = new Style(11, true, 0.02f);
    static final Style COUNT = new Style(13, true, 0);

    private static final Style LONG_KEY = new Style(9, true, 0);

    private final Surface surface;
    private final Prompts prompts;

    Slots(Surface surface, Prompts prompts) {
        this.surface = surface;
        this.prompts = prompts;
    }

    static float width(List<Slot> slots) {
        return Math.max(slots.size() * (SIDE + GAP) - GAP, 0);
    }

    static float height(List<Slot> slots) {
        return slots.isEmpty() ? 0 : ABOVE + SIDE + KEY_ROOM / 2;
    }

    /** The square that a slot and a menu's grid both show a thing in. */
    static void drawTile(Surface surface, @Nullable Icon icon, float x, float y, float side, int color) {
        int dark = (color & Argb.BLACK) | (Theme.PANEL & 0xFFFFFF);
        surface.fill(x, y, side, side, RADIUS, Argb.faded(Argb.mix(dark, color, icon == null ? 0.03f : 0.14f), 0.9f));
        surface.outline(x, y, side, side, RADIUS, 1.5f, Argb.faded(color, icon == null ? 0.3f : 0.75f));
        if (icon != null) {
            surface.icon(icon, x + side / 2, y + side / 2, 0.32f * side, color);
        }
    }

    void draw(List<Slot> slots, float left, float top, float opacity) {
        for (int i = 0; i < slots.size(); i++) {
            draw(slots.get(i), left + i * (SIDE + GAP), top + ABOVE, opacity);
        }
    }

    private void draw(Slot slot, float x, float y, float opacity) {
        int color = Argb.alpha(slot.color(), opacity);
        int text = Argb.faded(Theme.TEXT, opacity);
        if (slot.isSelected()) {
            surface.blur(x, y, SIDE, SIDE, RADIUS, 9, Argb.faded(color, 0.8f));
        }
        drawTile(surface, slot.icon(), x, y, SIDE, color);
        float shaded = slot.cooldown() * SIDE;
        surface.fill(x, y + SIDE - shaded, SIDE, shaded, RADIUS, Argb.alpha(Theme.NIGHT, 0.72f * opacity));
        if (slot.isSelected()) {
            surface.outline(x, y, SIDE, SIDE, RADIUS, 2, text);
        }
        surface.shadowed(slot.count(), x + SIDE - 4, y + 10, Surface.RIGHT, COUNT, text);
        Action action = slot.action();
        String key = action == null ? "" : prompts.key(action);
        if (!key.isEmpty()) {
            Style style = surface.measure(key, KEY) > SIDE ? LONG_KEY : KEY;
            float width = Math.min(Math.max(surface.measure(key, style) + 10, KEY_ROOM), SIDE + GAP - 1);
            float middle = x + SIDE / 2;
            surface.fill(middle - width / 2, y + SIDE - 8, width, KEY_ROOM - 1, 4, Argb.faded(KeyCap.FACE, opacity));
            surface.clipped(key, middle, y + SIDE, Surface.CENTER, width, style, text);
        }
    }
}
