package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;

/**
 * Bodies copied into slots in order of cell, line by line, so that the cells of a line are one run of slots. A body is
 * in the column of its centre, and in each line that it touches. Lines are higher than any body, so those are the home
 * line of its top and at most the next, in which it is a guest.
 *
 * <p>So two shapes that overlap share a line, and in the first line that two bodies share, they are not both guests.
 */
final class CellIndex {
    private static final int MIN_WIDTH_BITS = Fixed.FRACTION_BITS - 4;
    private static final int MIN_HEIGHT_BITS = Fixed.FRACTION_BITS;
    private static final int MAX_HEIGHT_BITS = Axis.bitsOf(Fixed.of(TileMap.MAX_SIDE));

    /** Cells widen to keep within about this many for each body, so that a few far apart do not pay for the space between. */
    private static final int CELLS_PER_BODY = 128;

    final Axis columns;
    final Axis lines;

    // By slot.
    final int[] x;
    final int[] y;
    final int[] radius;
    final int[] row;

    /** The cell, above one bit that is set for a guest. */
    private final int[] tag;

    // By entry: one for each row, and then one for each guest.
    private final int[] entryCell;
    private final int[] guestRow;

    // By row.
    private final int[] homeLine;
    private final int[] linesBelow;

    private final CellSort sort;
    private int columnBits;
    private int rows;
    private int size;
    private int maxRadius;

    CellIndex(TileMap map, int capacity) {
        columns = new Axis(map.width());
        lines = new Axis(map.height());
        int slots = 2 * capacity;
        x = new int[slots];
        y = new int[slots];
        radius = new int[slots];
        row = new int[slots];
        tag = new int[slots];
        entryCell = new int[slots];
        guestRow = new int[slots];
        homeLine = new int[capacity];
        linesBelow = new int[capacity];
        // Rounding the columns up to a power of two less than doubles them.
        long mostCells = 2
                * Math.min(
                        (long) capacity * CELLS_PER_BODY + map.height(),
                        (long) (Fixed.of(map.width()) >> MIN_WIDTH_BITS) * map.height());
        sort = new CellSort(slots, (int) mostCells);
    }

    int capacity() {
        return homeLine.length;
    }

    /** The slots in use. */
    int size() {
        return size;
    }

    /** The rows that the bodies were taken from, counting those that were left out. */
    int rows() {
        return rows;
    }

    int maxRadius() {
        return maxRadius;
    }

    /** The first slot at or after a cell. The column may be one past the last. */
    int firstSlot(int line, int column) {
        return sort.firstSlot((line << columnBits) + column);
    }

    /** No body before the slot that this returns overlaps one in this slot or a later one. */
    int firstNear(int slot) {
        return slot == size ? size : sort.firstSlot(Math.max(cellOfSlot(slot) - columnsInReach(), 0));
    }

    /** The most columns from a body to one that it overlaps. */
    int columnsInReach() {
        return columns.cellsIn(2 * maxRadius);
    }

    /** Rises with the slot, by one for each column along a line. */
    int cellOfSlot(int slot) {
        return tag[slot] >> 1;
    }

    int lineOf(int slot) {
        return cellOfSlot(slot) >> columnBits;
    }

    /** 1 for a guest, and otherwise 0. */
    int guest(int slot) {
        return tag[slot] & 1;
    }

    /** The centres must equal the bodies'. A grid passes its caller's, since a helper is reading the copy. */
    void rebuild(Bodies bodies, int[] bodyX, int[] bodyY) {
        rows = bodies.rows();
        maxRadius = bodies.maxRadius();
        columns.span(bodyX, bodies.radius, rows);
        lines.span(bodyY, bodies.radius, rows);
        chooseCells(bodies);
        columns.cellsOf(Axis.CENTRE, bodyX, bodies.radius, rows, entryCell);
        lines.cellsOf(Axis.LOW_EDGE, bodyY, bodies.radius, rows, homeLine);
        lines.cellsOf(Axis.HIGH_EDGE, bodyY, bodies.radius, rows, linesBelow);
        int leftOut = lines.cells() << columnBits;
        findHomeCells(bodies.radius, leftOut);
        int entries = addGuests(bodies.radius);
        sort.sort(entryCell, entries, leftOut);
        size = sort.firstSlot(leftOut);
        fillSlots(entries);
        copyBodies(bodyX, bodyY, bodies.radius);
    }

    /**
     * Lines are two usual bodies high, so that under half are guests. Columns are about an eighth of the largest. Rows
     * that are left out have no say, since the cells decide which body a search meets first.
     */
    private void chooseCells(Bodies bodies) {
        int wantedBits = Math.max(Axis.bitsOf(bodies.meanRadius()) + 2, Axis.bitsOf(maxRadius) + 1);
        lines.cut(Fixed.clamp(wantedBits, MIN_HEIGHT_BITS, MAX_HEIGHT_BITS), Integer.MAX_VALUE);
        long mostColumns = (long) bodies.count() * CELLS_PER_BODY / lines.cells() + 1;
        columns.cut(Math.max(Axis.bitsOf(maxRadius / 4), MIN_WIDTH_BITS), mostColumns);
        columnBits = Axis.bitsOf(columns.cells() - 1);
    }

    /** Turns each row's column into its home cell, or into one past all the others if it has no body. */
    private void findHomeCells(int[] bodyRadius, int leftOut) {
        for (int body = 0; body < rows; body++) {
            int fromLeftOut = (homeLine[body] << columnBits) + entryCell[body] - leftOut;
            entryCell[body] = leftOut + (fromLeftOut & ifSolid(bodyRadius[body]));
        }
    }

    /** Turns each row's last line into how far that is below its home, adds the guests, and returns how many entries there are. */
    private int addGuests(int[] bodyRadius) {
        for (int body = 0; body < rows; body++) {
            linesBelow[body] = ((homeLine[body] - linesBelow[body]) & ifSolid(bodyRadius[body])) >>> 31;
        }
        // A branch would be a coin toss, so every row is written, and only a guest is kept.
        int entries = rows;
        for (int body = 0; body < rows; body++) {
            guestRow[entries] = body;
            entries += linesBelow[body];
        }
        for (int entry = rows; entry < entries; entry++) {
            entryCell[entry] = entryCell[guestRow[entry]] + (1 << columnBits);
        }
        return entries;
    }

    /** All ones if a radius is positive, and otherwise zero. */
    private static int ifSolid(int radius) {
        return (-radius & ~radius) >> 31;
    }

    private void fillSlots(int entries) {
        for (int body = 0; body < rows; body++) {
            int slot = sort.slotOf[body];
            row[slot] = body;
            tag[slot] = 2 * entryCell[body];
        }
        for (int entry = rows; entry < entries; entry++) {
            int slot = sort.slotOf[entry];
            row[slot] = guestRow[entry];
            tag[slot] = 2 * entryCell[entry] + 1;
        }
    }

    private void copyBodies(int[] bodyX, int[] bodyY, int[] bodyRadius) {
        for (int slot = 0; slot < size; slot++) {
            int body = row[slot];
            x[slot] = bodyX[body];
            y[slot] = bodyY[body];
            radius[slot] = bodyRadius[body];
        }
    }
}
