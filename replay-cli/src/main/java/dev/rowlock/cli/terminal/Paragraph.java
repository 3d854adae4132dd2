package dev.rowlock.cli.terminal;

/** Wraps text at spaces and line feeds, without allocating. */
final class Paragraph {
    private Paragraph() {}

    static int height(CharSequence text, int width) {
        int lines = 0;
        for (int start = 0; start < text.length(); start = nextLine(text, start, width)) {
            lines++;
        }
        return lines;
    }

    /** Returns the row after the last. */
    static int write(Grid grid, int left, int top, int width, CharSequence text, int ink) {
        int row = top;
        for (int start = 0; start < text.length(); row++) {
            int end = nextLine(text, start, width);
            for (int column = left; start < end; start++) {
                char glyph = text.charAt(start);
                if (!isBreak(glyph)) {
                    grid.put(column, row, glyph, ink);
                }
                column += Grid.widthOf(glyph);
            }
        }
        return row;
    }

    private static int nextLine(CharSequence text, int start, int width) {
        int used = 0;
        int afterBreak = start;
        for (int i = start; i < text.length(); i++) {
            char glyph = text.charAt(i);
            afterBreak = isBreak(glyph) ? i + 1 : afterBreak;
            used += Grid.widthOf(glyph);
            if (glyph == '\n' || used > width) {
                return afterBreak > start ? afterBreak : Math.max(i, start + 1);
            }
        }
        return text.length();
    }

    private static boolean isBreak(char glyph) {
        return glyph == ' ' || glyph == '\n';
    }
}
