package dev.rowlock.sim.scene;

/** A list or grid of entries in a menu's page. One without entries is not shown. */
public final class MenuSection {
    private final StringBuilder heading = new StringBuilder(Line.USUAL_LENGTH);
    private int columns = 1;
    int firstRow;
    int size;

    MenuSection() {}

    /** A word or two above it; often nothing. */
    public StringBuilder heading() {
        return heading;
    }

    /** The entries in a full row: 1 in a list, and more in a grid. */
    public int columns() {
        return columns;
    }

    /** Whether an entry is the first in this section, and so comes just after the heading. */
    public boolean startsWith(MenuEntry entry) {
        return entry.row == firstRow && entry.column == 0;
    }

    MenuSection reset(int newColumns, int newFirstRow) {
        columns = newColumns;
        firstRow = newFirstRow;
        size = 0;
        heading.setLength(0);
        return this;
    }
}
