package dev.rowlock.cli.terminal;

import dev.rowlock.sim.scene.Minimap;
import dev.rowlock.sim.scene.Spot;

/** Paints a minimap in the top right corner, where the terminal has room for one. */
final class MapPainter {
    private static final int ROWS = 10;
    private static final int COLUMNS = 2 * ROWS;
    private static final int LEAST_SCREEN_ROWS = 30;

    private MapPainter() {}

    /** Returns the rows that it took. */
    static int paint(Grid grid, Minimap map) {
        if (!map.isShown() || grid.rows < LEAST_SCREEN_ROWS) {
            return 0;
        }
        int left = grid.columns - COLUMNS;
        grid.cover(left, 0, COLUMNS, ROWS, Theme.PANEL);
        for (int y = Lens.floor(map.y() - map.span() / 2); y < map.y() + map.span() / 2; y++) {
            for (int x = Lens.floor(map.x() - map.span() / 2); x < map.x() + map.span() / 2; x++) {
                if (map.shows(x, y)) {
                    grid.stain(
                            left + cell(map, x + 0.5f - map.x(), COLUMNS),
                            cell(map, y + 0.5f - map.y(), ROWS),
                            Theme.BORDER,
                            1);
                }
            }
        }
        for (int i = 0; i < map.dots().size(); i++) {
            Spot dot = map.dots().get(i);
            grid.put(
                    left + cell(map, dot.x() - map.x(), COLUMNS),
                    cell(map, dot.y() - map.y(), ROWS),
                    '•',
                    dot.color() | Grid.BOLD);
        }
        return ROWS;
    }

    private static int cell(Minimap map, float tilesFromMiddle, int cells) {
        return Math.max(0, Math.min(Lens.floor((0.5f + tilesFromMiddle / map.span()) * cells), cells - 1));
    }
}
