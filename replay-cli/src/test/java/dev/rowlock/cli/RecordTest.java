package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class RecordTest extends CommandTestBase {
    @Test
    void theSameSeedGivesTheSameFileAndAnotherSeedAnotherMatch() throws IOException {
        String words = "record --ticks 600 --pilots 4 --json --out";
        Outcome first = run(words, folder.resolve("a"), "--seed", 7).expect(0);
        run(words, folder.resolve("b"), "--seed", 7).expect(0);
        Outcome other = run(words, folder.resolve("c"), "--seed", 8).expect(0);

        assertEquals(600, first.number("ticks"));
        assertArrayEquals(Files.readAllBytes(folder.resolve("a")), Files.readAllBytes(folder.resolve("b")));
        assertNotEquals(first.text("checksum"), other.text("checksum"));
        expectReplayVerifies(first);
    }

    @Test
    void anExistingFileIsReplacedOnlyWithForce() throws IOException {
        Path file = Files.writeString(folder.resolve("precious"), "keep me");
        String words = "record --game counter --ticks 10 --json --out";

        run(words, file).expectSentence(30, "already exists", "--force");
        assertEquals("keep me", Files.readString(file));

        expectReplayVerifies(run(words, file, "--force").expect(0));
    }

    @Test
    void aMissingFolderIsNamed() {
        Path file = folder.resolve("nowhere").resolve("a.replay");

        run("record --game counter --ticks 10 --out", file).expectSentence(30, file.toString(), "no such folder");
    }

    @Test
    void aBadContentFileIsNamedWithThePlaceInIt() throws IOException {
        Path content = DungeonContent.copyTo(folder, "\"speed\"", "\"sped\"");
        Path file = folder.resolve("a.replay");

        run("record --ticks 10 --out", file, "--content", content).expectSentence(30, "pilot.json", "sped");
        run("host --port 0 --frontend none --content", content).expectSentence(30, "pilot.json", "sped");
        assertFalse(Files.exists(file));
    }

    @Test
    void aReplayCarriesItsOwnContent() throws IOException {
        Path content = DungeonContent.copyTo(folder, "\"health\": ", "\"health\": 1");
        Outcome modded = run("record --ticks 60 --json --out", folder.resolve("a"), "--content", content);
        Outcome plain = run("record --ticks 60 --json --out", folder.resolve("b"));

        assertNotEquals(plain.expect(0).text("checksum"), modded.expect(0).text("checksum"));
        expectReplayVerifies(modded);
    }

    @Test
    void stoppingEarlyLeavesAWholeReplayButIsNotSuccess() {
        Path file = folder.resolve("a.replay");
        Running recorder = start("record --game counter --ticks 2000000000 --json --out", file);
        recorder.await("some rows", () -> ticksSoFar(file) > 0);

        recorder.interrupt();

        expectReplayVerifies(recorder.finish().expectSentence(130, "Stopped at tick"));
    }
}
