package dev.rowlock.sim.space;

/** The tiles that any body of a grid may be in, so that a shot in open ground looks at no cell. */
final class Cover {
    /** Passing over this many words of the map costs about as much as it saves on one body. */
    private static final int WORDS_PER_BODY = 2;

    final TileFlag tiles;

    private final BoxKeys boxes;
    private final BoxSet set;

    Cover(TileMap map, int capacity) {
        tiles = TileFlag.scratch(map);
        boxes = new BoxKeys(map, capacity);
        set = new BoxSet(map);
    }

    void rebuild(int[] x, int[] y, int[] radius, int rows) {
        if (rows <= tiles.words.length / WORDS_PER_BODY) {
            tiles.clear();
            for (int row = 0; row < rows; row++) {
                cover(x[row], y[row], radius[row]);
            }
            return;
        }
        boxes.restart(radius, 0, rows);
        boxes.addX(x, radius, rows);
        boxes.addY(y, radius, rows);
        if (set.cover(boxes.keys, rows, tiles)) {
            for (int row = 0; row < rows; row++) {
                if (boxes.keys[row] == BoxKeys.UNFIT) {
                    cover(x[row], y[row], radius[row]);
                }
            }
        }
    }

    private void cover(int x, int y, int radius) {
        if (radius > 0) {
            Tiles.cover(tiles, x, y, radius);
        }
    }
}
