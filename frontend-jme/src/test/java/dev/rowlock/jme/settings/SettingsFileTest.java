package dev.rowlock.jme.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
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
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @Test
    void twoWindowsKeepEachOthersBindingsAndAResetTakesOnlyItsOwn() {
        var first = new SettingsFile(folder);
        var second = new SettingsFile(folder);
        first.settings().bindings.put("dash", List.of(Key.Q));
        first.settings().bindings.put("fire", List.of(Key.K));
        first.save();
        second.settings().bindings.put("jump", List.of(Key.J));
        second.save();
        first.settings().bindings.remove("fire");
        first.save();

        assertEquals(
                Map.of("dash", List.of(Key.Q), "jump", List.of(Key.J)), new SettingsFile(folder).settings().bindings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                             | it is empty
            null                                           | it must be a JSON object
            {"version": 1, "volume": 2                     | it ends before a bracket, quote or comment is closed
            {"volume": 20}                                 | it must have "version": 1
            {"version": 1, "volume": 101}                  | "volume" must be a whole number from 0 to 100
            {"version": 1, "volume": 0.5}                  | "volume" must be a whole number from 0 to 100
            {"version": 1, "volume": 99999999999}          | a number is far too large
            {"version": 1, "volume": 5, "Volume": 6}       | "Volume" is there twice
            {"version": 1, "volume": 5, "volume": 6}       | line 1: Duplicate Object property "volume"
            {"version": 1, "volumme": 20}                  | there is no setting "volumme"
            {"version": 1, "\\u001b[2J": 20}                | there is no setting "\uFFFD[2J"
            {"version": 1, "shake": "no"}                  | "shake" must be true or false
            {"version": 1, "name": null}                   | "name" must be text in quotes
            {"version": 1, "quality": "ULTRA"}             | "quality" must be "LOW", "MEDIUM", "HIGH" or null
            {"version": 1, "quality": 2}                   | "quality" must be "LOW", "MEDIUM", "HIGH" or null
            {"version": 1, "bindings": null}               | "bindings" must be written as in
            {"version": 1, "bindings": {"dash": [null]}}   | "bindings.dash" must be written as in
            {"version": 1, "bindings": {"dash": "Q"}}      | "bindings.dash" must be written as in
            {"version": 1, "bindings": {"dash": ["CTRL"]}} | "bindings.dash" has CTRL, which is no key's name
            {"version": 1, "name": [[[[[[[[[]]]]]]]]]}     | it nests over 8 deep
            {"version": 1} trailing                        | line 1: Unrecognized token 'trailing'
            {"version": 1} {}                              | line 1: Trailing token
            """)
    void aDamagedFileIsReportedWithTheCauseAndNeverOverwritten(String text, String cause) throws IOException {
        expectLeftAlone(text, "is damaged (" + cause);
    }

    @Test
    void aFilePastTheSizeLimitIsRefusedThoughItsStartIsWhole() throws IOException {
        expectLeftAlone(
                "{\"version\": 1}" + " ".repeat(SettingsFormat.MAX_BYTES), "is damaged (it is larger than 64 KiB");
    }

    @Test
    void aFileIsNotGrownPastTheSizeLimit() throws IOException {
        expectLeftAlone(
                "{\"version\":1,\"bindings\":{\"dash\":[" + "\"Q\",".repeat(16_000) + "]}}", "would be too large");
    }

    @Test
    void halfASurrogatePairInANameSurvivesASave() {
        SettingsFuzzer.fuzzerTestOneInput("{\"version\": 1, \"name\": \"\\ud83d \\ude42\"}".getBytes(UTF_8));
    }

    @Test
    void changesWaitUntilTheFileIsMendedAndThenJoinIt() throws IOException {
        Path path = Files.writeString(folder.resolve("settings.json"), "{");
        var file = new SettingsFile(folder);
        file.settings().volume = 5;
        file.save();

        Files.writeString(path, "{\"version\": 1, \"name\": \"Ada\"}");
        file.save();

        Settings kept = new SettingsFile(folder).settings();
        assertEquals(List.of(5, "Ada", Optional.empty()), List.of(kept.volume, kept.name, file.problem()));
    }

    @Test
    void aFileWithCommentsIsUntouchedUntilAChangeAndIsThenKeptBesideTheNewOne() throws IOException {
        String edited = "{\"version\": 1, /* Quiet at night. */ \"volume\": 10}";
        Path path = Files.writeString(folder.resolve("settings.json"), edited);
        var file = new SettingsFile(folder);
        file.save();
        assertEquals(edited, Files.readString(path));

        for (int volume : new int[] {20, 30}) {
            file.settings().volume = volume;
            file.save();
        }

        assertEquals(30, new SettingsFile(folder).settings().volume);
        assertEquals(edited, Files.readString(folder.resolve("settings.json.bak")));
    }

    @Test
    void aSaveThatFailsLosesNothingAndIsTriedAgain() throws IOException {
        Files.writeString(folder.resolve("settings.json"), "{\"version\": 1, \"volume\": 10}");
        Path obstacle = Files.createDirectory(folder.resolve("settings.json.bak"));
        var file = new SettingsFile(folder);

        file.settings().volume = 20;
        file.save();
        assertTrue(file.problem().orElseThrow().contains("cannot be written"), file.problem()::toString);
        assertEquals(10, new SettingsFile(folder).settings().volume);

        Files.delete(obstacle);
        file.save();
        assertEquals(20, new SettingsFile(folder).settings().volume);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege")
    void aLinkToTheFileStaysALink(@TempDir Path elsewhere) throws IOException {
        new SettingsFile(elsewhere).save();
        Files.createSymbolicLink(folder.resolve("settings.json"), elsewhere.resolve("settings.json"));
        var file = new SettingsFile(folder);

        file.settings().volume = 5;
        file.save();

        assertEquals(5, new SettingsFile(elsewhere).settings().volume);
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
