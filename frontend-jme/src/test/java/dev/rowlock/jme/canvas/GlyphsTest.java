package dev.rowlock.jme.canvas;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.jme.canvas.Glyphs.Glyph;
import java.util.List;
import org.junit.jupiter.api.Test;

class GlyphsTest {
    private static final int SIZE = 20;

    private final Glyphs glyphs = new Glyphs(() -> {});

    @Test
    void noNameReachesFarOutsideItsLine() {
        for (String name : List.of("Z" + "\u0301\u0316".repeat(9), "\u0301", "\u200B", "\u200D", "\uD83D", "\uFDFD")) {
            Glyph glyph = glyphs.of(name, 0, name.length(), SIZE, true);

            assertTrue(glyph.height() <= 2 * SIZE, glyph::toString);
        }
    }

    @Test
    void aLetterThatNoFontHasStillTakesRoom() {
        Glyph glyph = glyphs.of("\u0378", 0, 1, SIZE, false);

        assertTrue(glyph.advance() > 0, glyph::toString);
    }
}
