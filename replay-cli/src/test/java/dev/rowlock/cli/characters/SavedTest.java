package dev.rowlock.cli.characters;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileDocument.SetAside;
import dev.rowlock.sim.profile.ProfileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedTest {
    private static final Path FILE = Path.of("Ann.json");
    private static final Saved SAVED = new Saved(
            new ProfileDocument(
                    -2,
                    7,
                    true,
                    Map.of("slots", Arrays.asList(null, Map.of("item", "tonic", "power", 3L))),
                    List.of(new SetAside("hull", 0, "zeppelin"))),
            90);

    @Test
    void aSaveReadsBackAsItWasWritten() {
        assertEquals(SAVED, Saved.parse(FILE, SAVED.toBytes(FILE)));
    }

    @Test
    void aFileCutAtAnyByteIsDamaged() {
        byte[] whole = SAVED.toBytes(FILE);
        for (int length = 0; length < whole.length; length++) {
            assertDamaged(Arrays.copyOf(whole, length));
        }
    }

    @Test
    void whatIsNotOneObjectWithTheRightKeysIsDamaged() {
        String text = new String(SAVED.toBytes(FILE), UTF_8);
        for (String wrong : List.of(
                "[]",
                "[".repeat(1000),
                text + "{}",
                text + " ".repeat(1 << 20),
                text.replace("\"tick\"", "\"tick\": 1, \"tick\""),
                text.replace("\"tick\"", "\"note\": 1, \"tick\""),
                text.replace("90", "90000000000"),
                text.replace("true", "1"),
                "null",
                text.replace("90", "9".repeat(30)),
                text.replace("fffffffffffffffe", "0000000000000000"))) {
            assertDamaged(wrong.getBytes(UTF_8));
        }
    }

    @Test
    void theSampleOfFormat1EntersTheDungeonWholeAndComesOutTheSame() throws IOException, ProfileException {
        ProfileDocument sample = Saved.parse(FILE, CharacterFuzzer.sample()).document();

        ProfileDocument played = CharacterFuzzer.play(sample);

        assertEquals(sample.setAside(), played.setAside());
        sample.parts().forEach((name, part) -> assertEquals(part, played.parts().get(name), name));
        for (String rich : List.of("worn", "backpack", "stash", "quests", "completeQuests", "pets", "waypoints")) {
            assertNotEquals(List.of(), Objects.requireNonNull(played.parts().get(rich)), rich);
        }
        CharacterFuzzer.fuzzerTestOneInput(CharacterFuzzer.sample());
    }

    @Test
    void aFileAsEditorsSaveItIsTheSameCharacter() {
        String text = new String(SAVED.toBytes(FILE), UTF_8);

        for (byte[] edited : List.of(
                ("\uFEFF" + text).getBytes(UTF_8),
                ("\uFEFF" + text).getBytes(UTF_16LE),
                text.getBytes(UTF_16),
                text.replace("\n", "\r\n").getBytes(UTF_8),
                ("// Mine\n" + text.replace("90", "90 /* ticks */")).getBytes(UTF_8),
                text.replace("\"zeppelin\"", "\"zeppelin\",").getBytes(UTF_8),
                text.replace("fffffffffffffffe", "FFFFFFFFFFFFFFFE").getBytes(UTF_8))) {
            assertEquals(SAVED, Saved.parse(FILE, edited));
        }
    }

    @Test
    void whatWouldNotOpenAgainIsNotSavedOverWhatDoes(@TempDir Path data) throws IOException {
        Object deep = 0L;
        for (int depth = 0; depth < 30; depth++) {
            deep = List.of(deep);
        }
        var record = new SetAside("hull", 0, "zeppelin");

        try (CharacterFile file = new CharacterFolder(data, "game").claimOrCreate("Ann", 5)) {
            file.write(SAVED);
            for (List<SetAside> setAside : List.of(
                    List.of(new SetAside("hull", 0, deep)),
                    List.of(new SetAside("hull", 0, "z".repeat(1 << 20))),
                    Collections.nCopies(4097, record))) {
                var next = new Saved(new ProfileDocument(1, 1, false, Map.of(), setAside), 0);
                assertTrue(assertThrows(Failure.class, () -> file.write(next))
                        .sentence()
                        .contains("would not open again"));
            }
            assertEquals(SAVED, Saved.parse(FILE, Files.readAllBytes(file.path)));
        }
    }

    @Test
    void anExtensionInCapitalsIsACharacterAndAHiddenFileIsNot(@TempDir Path data) throws IOException {
        var folder = new CharacterFolder(data, "game");
        Files.write(Files.createDirectories(folder.path).resolve("Ann.JSON"), SAVED.toBytes(FILE));
        Files.write(folder.path.resolve("._Ann.json"), new byte[4]);

        assertEquals(
                List.of("Ann"),
                folder.list().stream().map(listing -> listing.entry().name()).toList());
    }

    @Test
    void theCharacterPlayedLastIsTheOneThatLeftLast(@TempDir Path data) throws IOException {
        var folder = new CharacterFolder(data, "game");
        try (CharacterFile stayer = folder.claimOrCreate("Maya", 5)) {
            CharacterFile guest = folder.claimOrCreate("Bo", 5);
            guest.close();
            Files.setLastModifiedTime(stayer.path, FileTime.fromMillis(1000));
            Files.setLastModifiedTime(guest.path, FileTime.fromMillis(2000));
        }

        assertEquals("Maya", folder.list().get(0).entry().name());
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../up", "a/b\\c:d", "CON", "nul", ".", "100%", "%41", "a+b", "*?\"<>|", "Zoë 星"})
    void anyNameStaysTextInOneFileOfTheFolder(String name, @TempDir Path data) throws IOException {
        var folder = new CharacterFolder(data, "game");

        try (CharacterFile file = folder.claimOrCreate(Names.require(name), 5)) {
            assertEquals(folder.path, file.path.getParent());
            assertTrue(file.path.getFileName().toString().matches("(?i)(?!(con|nul)\\.)[\\w %-]+\\.json"));
        }

        assertEquals(name, folder.list().get(0).entry().name());
    }

    @Test
    void theLongestNameCanBeSaved(@TempDir Path data) throws IOException {
        var folder = new CharacterFolder(data, "game");
        String name = Names.require(Character.toString(0x1F680).repeat(20));

        try (CharacterFile file = folder.claimOrCreate(name, 5)) {
            file.write(SAVED);
        }

        assertEquals(SAVED.document(), folder.find(name).orElseThrow().entry().document());
    }

    private static void assertDamaged(byte[] bytes) {
        String sentence = String.valueOf(
                assertThrows(Failure.class, () -> Saved.parse(FILE, bytes)).getMessage());
        assertTrue(sentence.startsWith("The character Ann.json is damaged ("), sentence);
    }
}
