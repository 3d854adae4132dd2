package dev.rowlock.jme.settings;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.rowlock.sim.PlainText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Any bytes are refused in plain words, or are settings that come back the same once saved. */
public final class SettingsFuzzer {
    private SettingsFuzzer() {}

    /** Writes the seeds into a folder. */
    public static void main(String[] arguments) throws IOException {
        for (String encoding : List.of("UTF-8", "UTF-16", "UTF-32")) {
            Files.write(
                    Path.of(arguments[0], encoding), SettingsFormatTest.sample().getBytes(encoding));
        }
    }

    public static void fuzzerTestOneInput(byte[] bytes) {
        Settings settings;
        try {
            settings = SettingsFormat.read(bytes);
        } catch (SettingsException e) {
            assertEquals(PlainText.of(e.getMessage()), e.getMessage());
            return;
        }
        settings.bindings.values().forEach(keys -> assertFalse(keys.contains(null)));
        byte[] saved = SettingsFormat.write(settings);
        try {
            assertArrayEquals(saved, SettingsFormat.write(SettingsFormat.read(saved)));
        } catch (SettingsException e) {
            throw new AssertionError("What was saved cannot be read", e);
        }
    }
}
