package dev.rowlock.cli.characters;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileDocument.SetAside;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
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
        assertEquals(SAVED, Saved.parse(FILE, SAVED.toBytes()));
    }

    @Test
    void aFileCutAtAnyByteIsDamaged() {
        byte[] whole = SAVED.toBytes();
        for (int length = 0; length < whole.length - 1; length++) {
            assertDamaged(Arrays.copyOf(whole, length));
        }
    }

    @Test
    void whatIsNotOneObjectWithTheRightKeysIsDamaged() {
        String text = new String(SAVED.toBytes(), UTF_8);
        for (String wrong : List.of(
                "[]",
                "[".repeat(1000),
                text + "{}",
                text + " ".repeat(1 << 20),
                text.replace("\"tick\"", "\"tick\": 1, \"tick\""),
                text.replace("\"tick\"", "\"note\": 1, \"tick\""),
                text.replace("90", "90000000000"),
                text.replace("true", "1"),
                text.replace("fffffffffffffffe", "0000000000000000"))) {
            assertDamaged(wrong.getBytes(UTF_8));
        }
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
