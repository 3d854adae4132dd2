package dev.rowlock.cli.terminal;

import dev.rowlock.sim.scene.Camera;

/** Maps the world's tiles to a terminal's cells, which are twice as high as they are wide. */
final class Lens {
    private float rowsPerTile = 1;
    private int firstColumn;
    private int firstRow;

    /** Scale and origin are whole cells, so that the floor scrolls in one piece and a followed pilot stands still. */
    void aim(Camera camera, int columns, int rows) {
        float fitting = Math.min(rows / camera.height(), columns / (2 * camera.width()));
        // Losing a tenth of the view is a fair price for the next size up.
        float whole = (float) Math.floor(fitting * 1.1f);
        rowsPerTile = whole >= 1 ? whole : fitting;
        firstColumn = floor(camera.x() * columnsPerTile()) - columns / 2;
        firstRow = floor(camera.y() * rowsPerTile) - rows / 2;
    }

    /** The height of a cell, in tiles. */
    float cellTiles() {
        return 1 / rowsPerTile;
    }

    int column(float x) {
        return floor(x * columnsPerTile()) - firstColumn;
    }

    int row(float y) {
        return floor(y * rowsPerTile) - firstRow;
    }

    /** Of a cell's centre. */
    float x(int column) {
        return (firstColumn + column + 0.5f) / columnsPerTile();
    }

    /** Of a cell's centre. */
    float y(int row) {
        return (firstRow + row + 0.5f) / rowsPerTile;
    }

    static int floor(float value) {
        return (int) Math.floor(value);
    }

    private float columnsPerTile() {
        return 2 * rowsPerTile;
    }
}
