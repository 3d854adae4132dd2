package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ReadingTest extends CommandTestBase {
    private static final List<String> READERS = List.of("verify", "info", "checksums");

    /** The library's own tests try every byte by default. */
    private static final int STRIDE = Boolean.getBoolean("slow") ? 1 : 7;

    @Test
    void infoDescribesTheMatch() {
        Path file = folder.resolve("a.replay");
        Outcome recorded = run("record --game counter --ticks 3720 --pilots 2 --seed -5 --json --out", file);

        String text = run("info", file).expect(0).out();
        JsonNode json = run("info --json", file).expect(0).json();

        for (String line : List.of(
                "Seed       -5",
                "Options    mode plain",
                "Length     3720 ticks (1:02 at 60 a second)",
                "Commands   join 2",
                "Ended      finished",
                "Checksum   " + recorded.text("checksum"))) {
            assertTrue(text.lines().anyMatch(line::equals), text);
        }
        assertEquals(-5, json.get("seed").intValue());
        assertEquals("Pilot 2", json.at("/pilots/1/name").stringValue());
        assertTrue(json.at("/pilots/1/presses").intValue() > 0);
        assertEquals(recorded.text("checksum"), json.get("checksum").stringValue());
    }

    @Test
    void checksumsListsEachChecksumRowAndEndsOnTheFinalState() {
        Path file = folder.resolve("a.replay");
        String last = run("record --game counter --ticks 25 --checksum-every 10 --json --out", file)
                .text("checksum");

        String text = run("checksums", file).expect(0).out();
        JsonNode json = run("checksums --json", file).expect(0).json();

        assertTrue(text.matches("10 [0-9a-f]{16}\n20 [0-9a-f]{16}\n25 " + last + "\n"), text);
        assertEquals(
                text.lines().toList(),
                json.get("checksums")
                        .valueStream()
                        .map(row -> row.get("tick") + " " + row.get("checksum").stringValue())
                        .toList());
    }

    @Test
    void aCutFileShowsWhatIsThere() throws IOException {
        Path whole = record("whole.replay", "--ticks 6000");
        byte[] bytes = Files.readAllBytes(whole);
        Path cut = Files.write(folder.resolve("cut.replay"), Arrays.copyOf(bytes, bytes.length * 3 / 4));

        String listed = run("checksums", cut).expectSentence(11, "cut short").out();
        Outcome described = run("info --json", cut).expectSentence(11, "cut short");

        assertFalse(listed.isEmpty());
        assertTrue(run("checksums", whole).out().startsWith(listed));
        assertEquals(described.number("ticks") / 30, listed.lines().count());
        assertTrue(described.json().get("ended").isNull());
        assertTrue(run("info", cut).out().contains("Ended      cut short"));
    }

    @Test
    void aReplayCutAtAnyByteIsCutShortOrUnreadable() throws IOException {
        byte[] bytes = Files.readAllBytes(record("whole.replay", "--ticks 60"));
        Set<Integer> codes = new TreeSet<>();

        for (int length = 0; length < bytes.length; length += STRIDE) {
            codes.add(exitCodeOf(readersFor(length), Arrays.copyOf(bytes, length)));
        }

        assertEquals(Set.of(11, 30), codes);
    }

    @Test
    void aReplayWithAnyByteChangedIsUnreadable() throws IOException {
        byte[] bytes = Files.readAllBytes(record("whole.replay", "--ticks 60"));

        for (int at = 0; at < bytes.length; at += STRIDE) {
            byte[] changed = bytes.clone();
            changed[at] ^= (byte) (1 << (at % Byte.SIZE));
            assertEquals(30, exitCodeOf(readersFor(at), changed), "byte " + at);
        }
    }

    @Test
    void whatIsNoReplayIsNamed() throws IOException {
        for (String reader : READERS) {
            for (Path path : List.of(
                    folder.resolve("missing"),
                    Files.writeString(folder.resolve("letter"), "Dear reader, this is no replay."),
                    Files.createDirectories(folder.resolve("folder")))) {
                run(reader, path).expectSentence(30, path.toString());
            }
        }
    }

    // All three read through the same checks, so only verify is tried at every byte.
    private static List<String> readersFor(int position) {
        return position % 11 == 0 ? READERS : List.of("verify");
    }

    /** Expects of each reader the same code, one sentence that names the file, and one whole JSON document. */
    private int exitCodeOf(List<String> readers, byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve("spoilt.replay"), bytes);
        List<Outcome> outcomes =
                readers.stream().map(reader -> run(reader, file, "--json")).toList();
        int exitCode = outcomes.get(0).exitCode();
        for (Outcome outcome : outcomes) {
            outcome.expectSentence(exitCode, "spoilt.replay", outcome.text("error"));
        }
        return exitCode;
    }
}
