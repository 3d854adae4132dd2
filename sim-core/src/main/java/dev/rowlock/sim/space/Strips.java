package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;

/**
 * The bodies of an index as one list of entries, in which any two that overlap are a few places apart. The list runs
 * through the map in strips, each from left to right. A body near the top of its own strip is also a guest in the one
 * above, so each overlapping pair is in exactly one strip in which they are not both guests.
 */
final class Strips {
    /** Columns are no narrower than this, which keeps every cell's number within an int. */
    private static final int MIN_COLUMN_BITS = Fixed.FRACTION_BITS - 4;

    // By entry. Bodies on one point are in the order of their rows.
    final int[] x;
    final int[] y;
    final int[] radius;
    final int[] row;
    final int[] strip;

    /** 1 for a guest, and otherwise 0. */
    final int[] guest;

    private final int[] cell;

    // By slot.
    private final int[] columnOf;
    private final int[] homeOf;
    private final int[] highestOf;
    private final int[] guestsBefore;

    private final CellIndex cells;
    private final int[] slotsByColumn;
    private final int[] nextInColumn;
    private final int[] nextInStrip;
    private int size;
    private int columnBits;
    private int columns;
    private int reachColumns;
    private int stripBits;
    private int strips;

    Strips(CellIndex cells) {
        this.cells = cells;
        int slots = cells.row.length;
        x = new int[2 * slots];
        y = new int[x.length];
        radius = new int[x.length];
        row = new int[x.length];
        strip = new int[x.length];
        guest = new int[x.length];
        cell = new int[x.length];
        columnOf = new int[slots];
        homeOf = new int[slots];
        highestOf = new int[slots];
        guestsBefore = new int[slots + 1];
        slotsByColumn = new int[slots];
        nextInColumn = new int[2 * slots + 2];
        nextInStrip = new int[cells.lines];
    }

    int size() {
        return size;
    }

    /** No two bodies that overlap are this far apart. */
    int reach() {
        return 2 * cells.maxRadius();
    }

    /** The most places that lie between any of some entries and a later one that it may overlap. */
    int span(int from, int to) {
        int span = 0;
        for (int entry = from; entry < to; entry++) {
            while (entry + span + 1 < size && cell[entry + span + 1] - cell[entry] <= reachColumns) {
                span++;
            }
        }
        return span;
    }

    /** Takes the bodies that the index holds now, by one counting sort into columns and a second into strips. */
    void rebuild() {
        int slots = cells.size();
        chooseSizes(slots);
        Cells.number(cells.x, 0, columnBits, columns, columnOf, slots);
        Cells.number(cells.y, 0, stripBits, strips, homeOf, slots);
        Cells.number(cells.y, -reach(), stripBits, strips, highestOf, slots);
        sortByColumn(slots);
        findStripStarts(slots);
        dealIntoStrips(slots);
        copyBodies();
        numberCells();
    }

    /** A strip is two to four reaches high. A column is about an eighth of one, unless most would then be empty. */
    private void chooseSizes(int slots) {
        int lastX = Fixed.of(cells.widthTiles) - 1;
        columnBits =
                Math.max(Math.max(Cells.bitsOf(reach() / 8), Cells.bitsOf(lastX / (2 * slots + 1))), MIN_COLUMN_BITS);
        columns = (lastX >> columnBits) + 1;
        reachColumns = ((reach() - 1) >> columnBits) + 1;
        stripBits = Math.max(Cells.bitsOf(2 * reach()), Fixed.FRACTION_BITS);
        strips = ((Fixed.of(cells.lines) - 1) >> stripBits) + 1;
    }

    private void sortByColumn(int slots) {
        Arrays.fill(nextInColumn, 0, columns, 0);
        for (int slot = 0; slot < slots; slot++) {
            nextInColumn[columnOf[slot]]++;
        }
        for (int column = 0, start = 0; column < columns; column++) {
            int count = nextInColumn[column];
            nextInColumn[column] = start;
            start += count;
        }
        for (int slot = 0; slot < slots; slot++) {
            slotsByColumn[nextInColumn[columnOf[slot]]++] = slot;
        }
    }

    /** The slots are in order of line, so before a strip come the bodies above it and the guests from it and above. */
    private void findStripStarts(int slots) {
        int guests = 0;
        for (int slot = 0; slot < slots; slot++) {
            guests += homeOf[slot] - highestOf[slot];
            guestsBefore[slot + 1] = guests;
        }
        size = slots + guests;
        for (int each = strips - 1, pastHome = slots; each >= 0; each--) {
            int firstAtHome = cells.firstSlot(Fixed.floor(each << stripBits), 0);
            nextInStrip[each] = firstAtHome + guestsBefore[pastHome];
            pastHome = firstAtHome;
        }
    }

    /** Until its body is copied, an entry's row holds its slot, or the complement of that for a guest. */
    private void dealIntoStrips(int slots) {
        for (int i = 0; i < slots; i++) {
            int slot = slotsByColumn[i];
            int home = homeOf[slot];
            int highest = highestOf[slot];
            // A branch would be a coin toss, so a body that is no guest writes over its own first entry.
            row[nextInStrip[highest]] = ~slot;
            nextInStrip[highest] += home - highest;
            row[nextInStrip[home]++] = slot;
        }
    }

    private void copyBodies() {
        for (int entry = 0; entry < size; entry++) {
            guest[entry] = row[entry] >>> 31;
        }
        for (int entry = 0; entry < size; entry++) {
            int slot = row[entry] ^ (row[entry] >> 31);
            x[entry] = cells.x[slot];
            y[entry] = cells.y[slot];
            radius[entry] = cells.radius[slot];
            row[entry] = cells.row[slot];
        }
    }

    /** Numbers the cells in the order of the list, with more than a reach from one strip to the next. */
    private void numberCells() {
        Cells.number(x, 0, columnBits, columns, cell, size);
        Cells.number(y, 0, stripBits, strips, strip, size);
        int stride = columns + reachColumns;
        for (int entry = 0; entry < size; entry++) {
            strip[entry] -= guest[entry];
            cell[entry] += strip[entry] * stride;
        }
    }
}
