package dev.rowlock.cli.terminal;

import java.nio.ByteBuffer;

/** Turns each picture into the bytes that change the last one into it. It allocates only when the size changes. */
final class AnsiEncoder {
    /** A move, both colours in full, and a glyph. */
    private static final int MAX_BYTES_PER_CELL = 64;

    private static final int UNKNOWN = -1;
    private static final int[] CUBE_LEVELS = {0, 95, 135, 175, 215, 255};
    private static final int CUBE_START = 16;
    private static final int GREYS_START = 232;
    private static final int GREYS = 24;

    private final boolean hasTrueColor;
    private Grid shown = new Grid(0, 0);
    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private int cursor;
    private int ink;
    private int paper;

    /** Without true colour, each colour becomes the nearest of the usual 256. */
    AnsiEncoder(boolean hasTrueColor) {
        this.hasTrueColor = hasTrueColor;
    }

    /** The bytes are those before the buffer's position, and the next call overwrites them. */
    ByteBuffer encodeChanges(Grid grid) {
        boolean isNew = grid.columns != shown.columns || grid.rows != shown.rows;
        if (isNew) {
            shown = new Grid(grid.columns, grid.rows);
            bytes = ByteBuffer.allocate(MAX_BYTES_PER_CELL * grid.glyphs.length);
        }
        bytes.clear();
        cursor = UNKNOWN;
        ink = UNKNOWN;
        paper = UNKNOWN;
        for (int cell = 0; cell < grid.glyphs.length; cell++) {
            char glyph = grid.glyphs[cell];
            int newInk = glyph == ' ' ? UNKNOWN : codeOf(grid.inks[cell]) | (grid.inks[cell] & Grid.BOLD);
            int newPaper = codeOf(grid.papers[cell]);
            if (isNew || glyph != shown.glyphs[cell] || newInk != shown.inks[cell] || newPaper != shown.papers[cell]) {
                shown.glyphs[cell] = glyph;
                shown.inks[cell] = newInk;
                shown.papers[cell] = newPaper;
                putCell(cell);
            }
        }
        return bytes;
    }

    private void putCell(int cell) {
        char glyph = shown.glyphs[cell];
        if (glyph == Grid.SPILL) {
            return;
        }
        if (cell != cursor || cell % shown.columns == 0) {
            putText("\033[").putNumber(cell / shown.columns + 1).putText(";");
            putNumber(cell % shown.columns + 1).putText("H");
        }
        if (glyph != ' ' && shown.inks[cell] != ink) {
            ink = shown.inks[cell];
            putText((ink & Grid.BOLD) == 0 ? "\033[22;38" : "\033[1;38").putColor(ink);
        }
        if (shown.papers[cell] != paper) {
            paper = shown.papers[cell];
            putText("\033[48").putColor(paper);
        }
        putUtf8(glyph);
        // Terminals disagree about how wide some glyphs are.
        cursor = glyph < 0x80 || (glyph >= '─' && glyph <= '▟') ? cell + 1 : UNKNOWN;
    }

    private int codeOf(int color) {
        if (hasTrueColor) {
            return color & 0xFFFFFF;
        }
        int red = color >> 16 & 0xFF;
        int green = color >> 8 & 0xFF;
        int blue = color & 0xFF;
        int greyStep = Math.max(0, Math.min(((red + green + blue) / 3 - 3) / 10, GREYS - 1));
        int grey = 8 + 10 * greyStep;
        int greyError = square(red - grey) + square(green - grey) + square(blue - grey);
        int cubeError = cubeError(red) + cubeError(green) + cubeError(blue);
        return greyError < cubeError
                ? GREYS_START + greyStep
                : CUBE_START + 36 * cubeStep(red) + 6 * cubeStep(green) + cubeStep(blue);
    }

    private static int cubeStep(int channel) {
        return channel < 48 ? 0 : Math.max(1, (channel - 35) / 40);
    }

    private static int cubeError(int channel) {
        return square(channel - CUBE_LEVELS[cubeStep(channel)]);
    }

    private static int square(int value) {
        return value * value;
    }

    private void putColor(int code) {
        if (hasTrueColor) {
            putText(";2;").putNumber(code >> 16 & 0xFF).putText(";").putNumber(code >> 8 & 0xFF);
        } else {
            putText(";5");
        }
        putText(";").putNumber(code & 0xFF).putText("m");
    }

    private AnsiEncoder putText(String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            bytes.put((byte) ascii.charAt(i));
        }
        return this;
    }

    private AnsiEncoder putNumber(int number) {
        if (number >= 10) {
            putNumber(number / 10);
        }
        bytes.put((byte) ('0' + number % 10));
        return this;
    }

    private void putUtf8(char glyph) {
        if (glyph < 0x80) {
            bytes.put((byte) glyph);
        } else if (glyph < 0x800) {
            bytes.put((byte) (0xC0 | glyph >> 6)).put((byte) (0x80 | (glyph & 0x3F)));
        } else {
            bytes.put((byte) (0xE0 | glyph >> 12));
            bytes.put((byte) (0x80 | (glyph >> 6 & 0x3F))).put((byte) (0x80 | (glyph & 0x3F)));
        }
    }
}
