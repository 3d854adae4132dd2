package dev.rowlock.jme.settings;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.steering.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {
    @TempDir
    Path folder;

    @Test
    void choicesSurviveARestartAndLeaveOneFile() throws IOException {
        Path data = folder.resolve("not yet there");
        var first = new SettingsFile(data);
        first.settings().name = "Zoë 李";
        first.settings().bindings.put("dash", List.of(Key.Q, Key.PAD_EAST));
        first.save();
        first.settings().volume = 15;
        first.save();

        var second = new SettingsFile(data);
        assertEquals(Optional.empty(), second.problem());
        assertEquals("Zoë 李", second.settings().name);
        assertEquals(15, second.settings().volume);
        assertEquals(Map.of("dash", List.of(Key.Q, Key.PAD_EAST)), second.settings().bindings);
        assertNull(second.settings().quality);
        try (Stream<Path> files = Files.list(data)) {
            assertEquals(List.of(data.resolve("settings.json")), files.toList());
        }
    }

    @Test
    void twoWindowsKeepEachOthersChanges() {
        var first = new SettingsFile(folder);
        var second = new SettingsFile(folder);
        second.settings().volume = 40;
        second.save();
        first.settings().volume = 15;
        first.settings().bindings.put("dash", List.of(Key.Q));
        first.save();

        second.settings().shake = false;
        second.save();

        Settings kept = new SettingsFile(folder).settings();
        assertEquals(List.of(15, false), List.of(kept.volume, kept.shake));
        assertEquals(Map.of("dash", List.of(Key.Q)), kept.bindings);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "{\"version\": 1, \"volume\": 2",
                "{\"volume\": 20}",
                "{\"version\": 1, \"volume\": 101}",
                "{\"version\": 1, \"volumme\": 20}",
                "{\"version\": 1, \"name\": null}",
                "{\"version\": 1, \"quality\": \"ULTRA\"}",
                "{\"version\": 1, \"bindings\": {\"dash\": [null]}}",
                "{\"version\": 1} trailing"
            })
    void aDamagedFileIsReportedAndNeverOverwritten(String text) throws IOException {
        expectLeftAlone(text, "is damaged");
    }

    @Test
    void aNewerFileIsReportedAndNeverOverwritten() throws IOException {
        expectLeftAlone("{\"version\": 2, \"music\": 5}", "is from a newer version");
    }

    @Test
    void aFileThatIsDamagedWhileTheGameRunsIsNotOverwrittenEither() throws IOException {
        var file = new SettingsFile(folder);
        Files.writeString(folder.resolve("settings.json"), "{half an edit");

        file.save();

        assertTrue(file.problem().orElseThrow().contains("is damaged"));
        assertEquals("{half an edit", Files.readString(folder.resolve("settings.json")));
    }

    @Test
    void aFolderThatCannotBeUsedIsReported() throws IOException {
        var file = new SettingsFile(Files.createFile(folder.resolve("a file")));

        file.save();

        assertTrue(file.problem().orElseThrow().contains("changes last until you quit"));
    }

    @Test
    void softwareRenderersStartOnLowQuality() {
        assertEquals(Quality.LOW, Quality.suiting("llvmpipe (LLVM 15.0.6, 256 bits)"));
        assertEquals(Quality.HIGH, Quality.suiting("AMD Radeon RX 6600"));
    }

    private void expectLeftAlone(String text, String cause) throws IOException {
        Path path = Files.writeString(folder.resolve("settings.json"), text);
        var file = new SettingsFile(folder);
        assertEquals(new Settings().volume, file.settings().volume);

        file.settings().volume = 5;
        file.save();

        assertTrue(file.problem().orElseThrow().startsWith(path + " " + cause), file.problem()::toString);
        assertEquals(text, Files.readString(path));
    }
}
