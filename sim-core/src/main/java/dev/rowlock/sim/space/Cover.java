package dev.rowlock.sim.space;

/** The tiles that any body of an index may be in, so that a shot in open ground looks at no cell. */
final class Cover {
    /** Passing over this many words of the map costs about as much as it saves on one body. */
    private static final int WORDS_PER_BODY = 2;

    final TileFlag tiles;

    private final CellIndex cells;
    private final BoxKeys boxes;
    private final BoxSet set;

    Cover(TileMap map, CellIndex cells) {
        this.cells = cells;
        tiles = TileFlag.scratch(map);
        boxes = new BoxKeys(map, cells.row.length);
        set = new BoxSet(map);
    }

    void rebuild() {
        int size = cells.size();
        if (size <= tiles.words.length / WORDS_PER_BODY) {
            tiles.clear();
            for (int slot = 0; slot < size; slot++) {
                cover(slot);
            }
            return;
        }
        boxes.restart(size);
        boxes.addX(cells.x, cells.radius, size);
        boxes.addY(cells.y, cells.radius, size);
        if (set.cover(boxes.keys, size, tiles)) {
            coverUnfit();
        }
    }

    private void coverUnfit() {
        for (int slot = 0; slot < cells.size(); slot++) {
            if (boxes.keys[slot] == BoxKeys.UNFIT) {
                cover(slot);
            }
        }
    }

    private void cover(int slot) {
        Tiles.cover(tiles, cells.x[slot], cells.y[slot], cells.radius[slot]);
    }
}
