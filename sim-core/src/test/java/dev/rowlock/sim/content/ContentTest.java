package dev.rowlock.sim.content;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContentTest {
    private static final String SAMPLE = "{\"b\": \"é\\n\\u001f\", \"a\": [true, -0.50, 1e2]}";

    @Test
    void theCanonicalFormAndItsHashArePinned() {
        Content content = file(SAMPLE);

        assertEquals(
                "{\"a.json\":{\"a\":[true,-0.5,100],\"b\":\"é\\n\\u001F\"}}", new String(content.toBytes(), UTF_8));
        assertEquals(0x328fdf4e02bb6839L, content.hash());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"b\":0,\"a\":60}",
                "{\"a\":60.0,\"b\":-0.0}",
                "{\"a\":6e1,\"\\u0062\":0e5}",
                "// why\r\n{\r\n\t\"a\": 60, /* because */\r\n\"b\": 0,\r\n}\r\n"
            })
    void howAFileIsWrittenDoesNotChangeTheHash(String json) {
        assertEquals(file("{\"a\":60,\"b\":0}").hash(), file(json).hash());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void anyUnicodeEncodingGivesTheSameContentWithOrWithoutAByteOrderMark(String encoding) {
        Charset charset = Charset.forName(encoding);

        assertEquals(file(SAMPLE), Content.EMPTY.with("a.json", SAMPLE.getBytes(charset)));
        assertEquals(file(SAMPLE), Content.EMPTY.with("a.json", ("\uFEFF" + SAMPLE).getBytes(charset)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"a\": \"Zoë B\"}", "{\"é\": 1}", "// café\n{}"})
    void aFileInAWindowsCodePageIsRefusedWithTheRemedy(String json) {
        assertEquals(
                "a.json at line 1: this is not UTF-8, so save the file again in that encoding.",
                refusal(() -> Content.EMPTY.with("a.json", json.getBytes(ISO_8859_1))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16"})
    void theLimitsOnKeysAndNumbersAreTheSameInEveryEncoding(String encoding) {
        Function<String, Content> load = json -> Content.EMPTY.with("a.json", json.getBytes(Charset.forName(encoding)));
        Content longest = load.apply("{\"" + "竜".repeat(256) + "\": 1}");

        assertEquals(longest, Content.fromBytes(longest.toBytes()));
        for (int length : new int[] {257, 60_000}) {
            assertTrue(refusal(() -> load.apply("{\"" + "竜".repeat(length) + "\": 1}"))
                    .endsWith(": a key may have 256 characters at most."));
            assertEquals(
                    "a.json at line 1: a number may have 18 digits at most on each side of the point.",
                    refusal(() -> load.apply("1".repeat(length))));
        }
    }

    record Counts(Map<String, Integer> counts) {}

    @Test
    void keysWhoseHashesCollideLoadBindAndPatch() {
        String json = IntStream.range(1024, 2048)
                .mapToObj(
                        bits -> Integer.toBinaryString(bits).replace("0", "aB").replace("1", "b!"))
                .collect(Collectors.joining("\": 1, \"", "{\"counts\": {\"", "\": 1}}"));
        Content content = file(json);
        Content changed = file(json.replace("1}", "2}"));

        assertEquals(1024, content.read("a.json", Counts.class).counts().size());
        assertEquals(changed, content.changedBy(content.changesTo(changed)));
    }

    record Shelves(Map<String, List<Integer>> rows, Set<String> tags) {}

    @Test
    void aFileIsBoundOnceAndNoReaderCanChangeItForTheOthers() {
        Content content = file("{\"rows\": {\"top\": [1]}, \"tags\": [\"new\"]}");
        Shelves shelves = content.read("a.json", Shelves.class);

        assertSame(shelves, content.read("a.json", Shelves.class));
        assertThrows(UnsupportedOperationException.class, shelves.rows()::clear);
        assertThrows(UnsupportedOperationException.class, shelves.rows().get("top")::clear);
        assertThrows(UnsupportedOperationException.class, shelves.tags()::clear);
        Content changed = content.with("a.json", "{\"rows\": {}, \"tags\": []}".getBytes(UTF_8));
        assertEquals(Map.of(), changed.read("a.json", Shelves.class).rows());
    }

    @Test
    void valuesListOrderAndFileNamesChangeTheHash() {
        long hash = file("[1,2]").hash();

        assertNotEquals(hash, file("[1,2.000001]").hash());
        assertNotEquals(hash, file("[2,1]").hash());
        assertNotEquals(hash, file("[1,\"2\"]").hash());
        assertNotEquals(
                hash, Content.EMPTY.with("b.json", "[1,2]".getBytes(UTF_8)).hash());
    }

    @Test
    void contentAtEveryLimitSurvivesItsBytes() {
        Content content = file("[".repeat(32) + "-999999999999999999.999999999999999999" + "]".repeat(32));

        assertEquals(content, Content.fromBytes(content.toBytes()));
        assertEquals(Content.EMPTY, Content.fromBytes(Content.EMPTY.toBytes()));
    }

    @Property(seed = "1", tries = 2000)
    void damagedBytesAreRefusedInOneLineOrLoadAsStableContent(@ForAll @IntRange(max = 48) int at, @ForAll byte value) {
        byte[] bytes = file(SAMPLE).toBytes();
        bytes[at] = value;
        Content loaded;
        try {
            loaded = Content.fromBytes(bytes);
        } catch (ContentException refused) {
            assertFalse(refused.getMessage().chars().anyMatch(Character::isISOControl));
            return;
        }
        assertEquals(loaded, Content.fromBytes(loaded.toBytes()));
    }

    @Test
    void aFolderAndResourcesWithTheSameFilesAreEqual(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("ship.json"), "{\"speed\":2.5}");
        Files.writeString(folder.resolve("._ship.json"), "left by a file manager");
        Files.writeString(folder.resolve("notes.txt"), "not content");

        assertEquals(Content.fromResources(getClass(), "sample", "ship.json"), Content.fromDirectory(folder));
    }

    @Test
    void aMissingOrEmptySourceIsNamed(@TempDir Path folder) {
        Path missing = folder.resolve("mod");

        assertEquals(missing + ": there is no such folder.", refusal(() -> Content.fromDirectory(missing)));
        assertEquals(folder + ": this folder holds no .json file.", refusal(() -> Content.fromDirectory(folder)));
        assertEquals(
                "sample/boat.json: it is not among the game's resources.",
                refusal(() -> Content.fromResources(getClass(), "sample", "boat.json")));
    }

    @Test
    void aMessageNeverHoldsHalfOfASurrogatePair() {
        String quotingOne = refusal(() -> Content.EMPTY.with("a.json", "{😀}".getBytes(UTF_16)));
        String cutInOne = new ContentException("a.json", "", "x" + "😀".repeat(200)).getMessage();

        assertTrue(UTF_8.newEncoder().canEncode(quotingOne + cutInOne));
    }

    @Test
    void aSyntaxErrorNamesItsLine() {
        assertEquals("a.json: it is empty, but must hold a JSON value.", refusal(() -> file("// nothing")));
        assertEquals("a.json at line 2: text goes on after the JSON value has ended.", refusal(() -> file("{}\n{}")));
        assertEquals(
                "a.json at line 2: it ends before a bracket, quote or comment is closed.",
                refusal(() -> file("{\n\"a\": [1")));
        assertEquals(
                "a.json at line 2: this is not valid JSON: Duplicate Object property \"a\".",
                refusal(() -> file("{\"a\": 1,\n\"a\": 2}")));
        assertEquals(
                "a.json at line 1: this is not valid JSON: Non-standard token 'NaN'.", refusal(() -> file("[NaN]")));
        assertEquals(
                "a.json at line 1: null is not allowed, so give a value or leave the key out.",
                refusal(() -> file("[null]")));
        assertEquals(
                "a.json at line 1: this text holds half of a Unicode surrogate pair.",
                refusal(() -> file("\"\\ud800\"")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e999999999", "1e-999999999", "1e99999999999", "100e2147483647", "1e18", "1e-19"})
    void aHugeOrTinyNumberIsRefusedWithoutBeingExpanded(String number) {
        assertEquals(
                "a.json at line 1: a number may have 18 digits at most on each side of the point.",
                refusal(() -> file(number)));
    }

    @Test
    void contentPastALimitIsRefused(@TempDir Path folder) throws IOException {
        byte[] half = ("[" + "1,".repeat(Content.MAX_BYTES / 4) + "1]").getBytes(UTF_8);
        for (int i = 0; i <= 256; i++) {
            Files.writeString(folder.resolve(i + ".json"), "0");
        }

        assertEquals("a.json at line 1: brackets may nest 32 deep at most.", refusal(() -> file("[".repeat(100_000))));
        assertEquals("a.json: it may be 1 MiB at most.", refusal(() -> file(" ".repeat(Content.MAX_BYTES) + "0")));
        assertEquals(
                "The content: it may be 1 MiB at most.",
                refusal(() -> Content.EMPTY.with("a.json", half).with("b.json", half)));
        assertEquals("The content: it may hold 256 files at most.", refusal(() -> Content.fromDirectory(folder)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../a.json", "Ship.json", "ship.txt", ".json"})
    void aFileNameThatIsNotPortableIsRefused(String name) {
        byte[] bytes = ("{\"" + name + "\":0}").getBytes(UTF_8);

        assertTrue(refusal(() -> Content.fromBytes(bytes)).startsWith(name + ": a file's name must be"));
    }

    static Content file(String json) {
        return Content.EMPTY.with("a.json", json.getBytes(UTF_8));
    }

    static String refusal(Executable load) {
        return assertThrows(ContentException.class, load).getMessage();
    }
}
