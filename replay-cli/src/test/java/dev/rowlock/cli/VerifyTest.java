package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class VerifyTest extends CommandTestBase {
    @Test
    void foldersAreSearchedAtAnyDepthAndReportedInOrder() throws IOException {
        Files.createDirectory(folder.resolve("a folder"));
        Path late = record("z.replay", "--ticks 20");
        Path early = record("a folder/a.replay", "--ticks 4000");
        Files.writeString(folder.resolve("notes.txt"), "not a replay");

        Outcome outcome = run("verify --json", folder, late).expect(0);

        assertEquals(List.of(early.toString(), late.toString()), outcome.results("file"));
        assertEquals(List.of("4000", "20"), outcome.results("ticks"));
        assertEquals("", outcome.err());
    }

    @Test
    void theVerdictIsTheSameWithAnyJobsAndWhenContinuous() {
        Path file = record("a.replay", "--ticks 6000 --pilots 2");
        Outcome serial = run("verify --jobs 1", file).expect(0);

        assertTrue(serial.out().matches("ok +6000 ticks +[0-9a-f]{16} .*a\\.replay\n"), serial::toString);
        assertEquals(serial, run("verify --jobs 4", file));
        assertEquals(serial, run("verify --continuous", file));
    }

    @Test
    void aGameThatReadsTheClockDivergesAtTheNextChecksum() {
        Path file = record("a.replay", "--ticks 100 --mode reads-clock");

        Outcome outcome = run("verify --json", file).expectSentence(10, "diverged at tick 60");

        assertEquals(List.of("diverged"), outcome.results("status"));
        assertEquals(List.of("60"), outcome.results("tick"));
        assertEquals(List.of("30"), outcome.results("lastAgreedTick"));
    }

    @Test
    void findingNoReplayIsAFailureEvenBesideOneThatVerifies() throws IOException {
        Path empty = Files.createDirectory(folder.resolve("empty"));

        run("verify", empty).expectSentence(30, "no .replay file", empty.toString());
        run("verify", record("a.replay", "--ticks 5"), empty).expect(30).expectToSay("1 of 2");
    }

    @Test
    void everyFileIsTriedAndTheWorstDecidesTheExitCode() throws IOException {
        Path ok = record("ok.replay", "--ticks 60");
        byte[] bytes = Files.readAllBytes(ok);
        Path cut = Files.write(folder.resolve("cut.replay"), Arrays.copyOf(bytes, bytes.length - 1));
        Path otherRules = folder.resolve("other.replay");
        run("record --ticks 5 --game-jar", GameJar.build(folder, "dungeon"), "--out", otherRules)
                .expect(0);
        Path missing = folder.resolve("missing.replay");
        Path diverged = record("diverged.replay", "--ticks 60 --mode reads-clock");

        run("verify", ok, cut).expect(11);
        run("verify", otherRules, ok, cut).expect(20);
        run("verify", otherRules, missing, cut).expect(30);
        Outcome all = run("verify --json", missing, diverged, otherRules, cut, ok)
                .expect(10)
                .expectToSay("4 of 5 replays did not verify; start with " + diverged);
        assertEquals(List.of("unreadable", "diverged", "other-rules", "incomplete", "ok"), all.results("status"));
    }
}
