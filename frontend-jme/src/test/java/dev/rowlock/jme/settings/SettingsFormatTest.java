package dev.rowlock.jme.settings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.steering.Key;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFormatTest {
    @Test
    void theSampleOfVersionOneOpensWhole() throws IOException, SettingsException {
        expectSample(sample().getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void anEditorsEncodingMarkAndLineEndsChangeNothing(String encoding) throws IOException, SettingsException {
        expectSample(("\uFEFF" + sample().replace("\n", "\r\n")).getBytes(encoding));
    }

    @Test
    void commentsAndTrailingCommasChangeNothing() throws IOException, SettingsException {
        String edited = "// Mine\n" + sample().replace(" ]", ", ]").replace(": 15", ": 15, /* quiet */");

        expectSample(edited.getBytes(UTF_8));
    }

    @Test
    void letterCaseChangesNothingEvenInTurkish() throws IOException, SettingsException {
        String edited = sample();
        for (String key : List.of("bindings", "fire", "version", "prediction", "rumbleGain")) {
            edited = edited.replace(key, key.toUpperCase(Locale.ROOT));
        }
        edited = edited.replace("MEDIUM", "medium").replace("MOUSE_RIGHT", "Mouse_Right");

        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            expectSample(edited.getBytes(UTF_8));
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void anEncodingThatIsNotUnicodeIsRefusedByLine() throws IOException {
        byte[] bytes = sample().getBytes(ISO_8859_1);

        String cause = assertThrows(SettingsException.class, () -> SettingsFormat.read(bytes))
                .getMessage();

        assertTrue(cause.startsWith("is damaged (line 7: Invalid UTF-8"), cause);
    }

    private static void expectSample(byte[] bytes) throws SettingsException {
        Settings read = SettingsFormat.read(bytes);

        assertEquals(List.of("Zoë 李 🙂", "relay.example:7696"), List.of(read.name, read.relay));
        assertEquals(List.of(15, 45, Quality.MEDIUM), List.of(read.volume, read.rumbleGain, read.quality));
        assertEquals(
                List.of(true, false, false, false), List.of(read.fullScreen, read.prediction, read.rumble, read.shake));
        assertEquals(
                Map.of("dash", List.of(Key.NUMPAD_0, Key.PAD_SHIFT_SOUTH), "fire", List.of(Key.F5, Key.MOUSE_RIGHT)),
                read.bindings);
        assertEquals(Map.of("mode", "delve"), read.options);
    }

    /** Every later build must open this file, so it is never edited. */
    static String sample() throws IOException {
        try (InputStream input = SettingsFormatTest.class.getResourceAsStream("settings-1.json")) {
            return new String(input.readAllBytes(), UTF_8);
        }
    }
}
