package dev.rowlock.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class AnsiEncoderTest {
    private final AnsiEncoder encoder = new AnsiEncoder(true);
    private final Grid grid = blank(12, 2);

    @Test
    void onlyWhatChangedIsSentAgain() {
        encode(encoder, grid);
        grid.write(3, 1, "ab", 0x010203 | Grid.BOLD);

        assertEquals("^[2;4H^[1;38;2;1;2;3m^[48;2;0;0;0mab", encode(encoder, grid));
        assertEquals("", encode(encoder, grid));
    }

    @Test
    void aNewSizeIsSentWhole() {
        encode(encoder, grid);

        assertEquals("^[1;1H^[48;2;0;0;0m  ^[2;1H  ", encode(encoder, blank(2, 2)));
    }

    @Test
    void withoutTrueColorEachColourIsTheNearestOf256() {
        Grid cell = blank(1, 1);
        cell.cover(0, 0, 1, 1, 0x1B1C1E);
        cell.put(0, 0, 'x', 0xFF8800);

        assertEquals("^[1;1H^[22;38;5;208m^[48;5;234mx", encode(new AnsiEncoder(false), cell));
    }

    @Test
    void textCannotActOnTheTerminal() {
        encode(encoder, grid);
        grid.write(0, 0, "\033[2J\u009b\r\u202e", 0);

        assertEquals("^[1;1H^[22;38;2;0;0;0m^[48;2;0;0;0m?[2J???", encode(encoder, grid));
    }

    @Test
    void aWideGlyphTakesTwoCellsAndIsNeverLeftInHalf() {
        encode(encoder, grid);
        grid.write(0, 0, "太郎é", 0);
        assertEquals("^[1;1H^[22;38;2;0;0;0m^[48;2;0;0;0m太^[1;3H郎^[1;5Hé", encode(encoder, grid));

        grid.put(1, 0, 'x', 0);
        assertEquals("^[1;1H^[48;2;0;0;0m ^[22;38;2;0;0;0mx", encode(encoder, grid));
    }

    private static Grid blank(int columns, int rows) {
        var grid = new Grid(columns, rows);
        grid.clear(0);
        return grid;
    }

    private static String encode(AnsiEncoder encoder, Grid grid) {
        ByteBuffer bytes = encoder.encodeChanges(grid);
        return new String(bytes.array(), bytes.arrayOffset(), bytes.position(), UTF_8).replace('\033', '^');
    }
}
