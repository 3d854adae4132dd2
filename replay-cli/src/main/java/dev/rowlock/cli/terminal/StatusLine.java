package dev.rowlock.cli.terminal;

import dev.rowlock.sim.look.Colors;

/** A row that reminds the player of some keys. */
final class StatusLine {
    private StatusLine() {}

    /** The hints are separated by bars, and the first word of each is its key. Those that do not fit are left out. */
    static void paint(Grid grid, int row, String hints) {
        grid.cover(0, row, grid.columns, 1, Theme.PANEL);
        int column = 1;
        for (int start = 0; start < hints.length(); ) {
            int bar = hints.indexOf('|', start);
            int end = bar < 0 ? hints.length() : bar;
            if (column + end - start > grid.columns) {
                return;
            }
            int keyEnd = hints.indexOf(' ', start);
            for (int i = start; i < end; i++) {
                grid.put(column++, row, hints.charAt(i), i < keyEnd ? Theme.ACCENT : Colors.MUTED);
            }
            column += 2;
            start = end + 1;
        }
    }
}
