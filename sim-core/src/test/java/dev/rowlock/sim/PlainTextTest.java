package dev.rowlock.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainTextTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 0x1B, 0x85, 0x061C, 0x200E, 0x200F, 0x2028, 0x202A, 0x202E, 0x2066, 0x2069, 0xD800})
    void whatActsOnATerminalOrReordersALineIsReplaced(int point) {
        assertEquals("a\uFFFDb", PlainText.of("a" + Character.toString(point) + "b"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Zoë", "竜", "نور", "👩\u200D🚀"})
    void writingInAnyScriptIsKept(String text) {
        assertEquals(text, PlainText.of(text));
    }
}
