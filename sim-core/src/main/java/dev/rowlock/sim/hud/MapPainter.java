package dev.rowlock.sim.hud;

import dev.rowlock.sim.scene.Minimap;
import dev.rowlock.sim.scene.Spot;

/** Draws a minimap. */
final class MapPainter {
    static final float SIDE = 164;

    private static final float INSET = 6;
    private static final float ROOM = SIDE - 2 * INSET;
    private static final float DOT_RADIUS = 3.5f;
    private static final int FLOOR = 0xFF4A5890;

    private final Surface surface;

    MapPainter(Surface surface) {
        this.surface = surface;
    }

    void draw(Minimap map, float left, float top) {
        surface.fill(left, top, SIDE, SIDE, 10, Argb.faded(Theme.PANEL, 0.85f));
        surface.outline(left, top, SIDE, SIDE, 10, 1, Theme.LINE);
        for (int y = (int) Math.max(map.y() - map.span() / 2, 0); y < map.y() + map.span() / 2; y++) {
            drawRow(map, y, left, top);
        }
        for (int i = 0; i < map.dots().size(); i++) {
            Spot dot = map.dots().get(i);
            float radius = DOT_RADIUS * dot.radius();
            float x = left + place(map, dot.x() - map.x()) - radius;
            float y = top + place(map, dot.y() - map.y()) - radius;
            surface.fill(x - 1, y - 1, 2 * radius + 2, 2 * radius + 2, radius + 1, Theme.NIGHT);
            surface.fill(x, y, 2 * radius, 2 * radius, radius, Argb.BLACK | dot.color());
        }
    }

    /** Each run of open tiles is one box, a unit larger than it need be so that rounding leaves no gaps. */
    private void drawRow(Minimap map, int y, float left, float top) {
        float from = place(map, y - map.y());
        float height = place(map, y + 1 - map.y()) - from + 1;
        float end = map.x() + map.span() / 2;
        int x = (int) Math.max(map.x() - map.span() / 2, 0);
        while (x < end) {
            int first = x;
            while (x < end && map.shows(x, y)) {
                x++;
            }
            if (x > first) {
                float start = place(map, first - map.x());
                surface.fill(left + start, top + from, place(map, x - map.x()) - start + 1, height, 0, FLOOR);
            }
            x++;
        }
    }

    private static float place(Minimap map, float tilesFromMiddle) {
        return INSET + ROOM * Math.max(0, Math.min(0.5f + tilesFromMiddle / map.span(), 1));
    }
}
