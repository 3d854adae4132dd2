package dev.rowlock.cli.terminal;

import com.googlecode.lanterna.TerminalTextUtils;
import dev.rowlock.sim.look.Colors;
import java.util.Arrays;

/** One picture: a glyph, an ink and a paper colour for each cell. What falls outside it is left out. */
final class Grid {
    /** Add to an ink, which is otherwise {@code 0xRRGGBB}. */
    static final int BOLD = 1 << 24;

    /** Stands in the cell that a wide glyph spills into. */
    static final char SPILL = 0;

    private static final char FIRST_WIDE = 0x1100;

    final int columns;
    final int rows;
    final char[] glyphs;
    final int[] inks;
    final int[] papers;

    Grid(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        glyphs = new char[columns * rows];
        inks = new int[columns * rows];
        papers = new int[columns * rows];
    }

    /** The columns that some text takes. */
    static int widthOf(CharSequence text) {
        int width = 0;
        for (int i = 0; i < text.length(); i++) {
            width += widthOf(text.charAt(i));
        }
        return width;
    }

    /** None for an accent or the second half of a surrogate pair, which are not drawn. */
    static int widthOf(char glyph) {
        if (Character.isLowSurrogate(glyph) || Character.getType(glyph) == Character.NON_SPACING_MARK) {
            return 0;
        }
        return glyph >= FIRST_WIDE && TerminalTextUtils.isCharDoubleWidth(glyph) ? 2 : 1;
    }

    void clear(int paper) {
        Arrays.fill(glyphs, ' ');
        Arrays.fill(papers, paper);
    }

    boolean contains(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }

    /** Writes a glyph on the cell's own paper. One that could act on the terminal becomes a question mark. */
    void put(int column, int row, char glyph, int ink) {
        int width = widthOf(glyph);
        if (width > 0 && contains(column, row) && column + width <= columns) {
            int cell = row * columns + column;
            erase(cell);
            if (width == 2) {
                erase(cell + 1);
                glyphs[cell + 1] = SPILL;
            }
            glyphs[cell] = isHarmless(glyph) ? glyph : '?';
            inks[cell] = ink;
        }
    }

    /** Writes as much of some text as fits in a width, and returns the column after it. */
    int write(int column, int row, CharSequence text, int ink, int width) {
        boolean isCut = widthOf(text) > width;
        int end = column + width - (isCut ? 1 : 0);
        int at = column;
        for (int i = 0; i < text.length() && at + widthOf(text.charAt(i)) <= end; i++) {
            put(at, row, text.charAt(i), ink);
            at += widthOf(text.charAt(i));
        }
        if (isCut && width > 0) {
            put(at++, row, '…', ink);
        }
        return at;
    }

    int write(int column, int row, CharSequence text, int ink) {
        return write(column, row, text, ink, columns - column);
    }

    /** Moves a cell's paper a share of the way, from 0 to 1, towards a colour. */
    void stain(int column, int row, int color, float share) {
        if (contains(column, row)) {
            int cell = row * columns + column;
            papers[cell] = Colors.mix(papers[cell], color, share);
        }
    }

    /** Covers a rectangle with blank paper. */
    void cover(int left, int top, int width, int height, int paper) {
        for (int row = top; row < top + height; row++) {
            for (int column = left; column < left + width; column++) {
                put(column, row, ' ', 0);
                stain(column, row, paper, 1);
            }
        }
    }

    /** Covers a rectangle, and draws a border just inside it. */
    void frame(int left, int top, int width, int height, int ink) {
        cover(left, top, width, height, Theme.PANEL);
        int right = left + width - 1;
        int bottom = top + height - 1;
        for (int column = left; column <= right; column++) {
            put(column, top, column == left ? '╭' : column == right ? '╮' : '─', ink);
            put(column, bottom, column == left ? '╰' : column == right ? '╯' : '─', ink);
        }
        for (int row = top + 1; row < bottom; row++) {
            put(left, row, '│', ink);
            put(right, row, '│', ink);
        }
    }

    /** Darkens all that has been drawn, for something to stand in front of it. */
    void dim() {
        for (int cell = 0; cell < glyphs.length; cell++) {
            inks[cell] = Colors.mix(inks[cell], Theme.BACKDROP, 0.55f);
            papers[cell] = Colors.mix(papers[cell], Theme.BACKDROP, 0.55f);
        }
    }

    // Half of a wide glyph cannot be shown.
    private void erase(int cell) {
        if (glyphs[cell] == SPILL) {
            glyphs[cell - 1] = ' ';
        } else if (cell + 1 < glyphs.length && glyphs[cell + 1] == SPILL) {
            glyphs[cell + 1] = ' ';
        }
        glyphs[cell] = ' ';
    }

    private static boolean isHarmless(char glyph) {
        return switch (Character.getType(glyph)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> true;
        };
    }
}
