package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LintCommandTest extends CommandTestBase {
    private static final String READS_THE_CLOCK = "rules.system(\"late\", () -> System.nanoTime());";

    @Test
    void aSoundGamePasses() throws IOException {
        Outcome outcome = run("lint", GameJar.defining(folder, "sound", "rules.system(\"idle\", () -> {});"));

        assertEquals(
                "No findings in dev.rowlock.dungeon.DungeonGame. Methods that a tick can reach: 1.\n",
                outcome.expect(0).out());
    }

    @Test
    void aFindingIsOneLineOrOneObjectAndExitsWith10() throws IOException {
        Path jar = GameJar.defining(folder, "late", READS_THE_CLOCK);

        assertEquals(
                "dev/rowlock/dungeon/DungeonGame.java:9: uses System.nanoTime; count ticks, from rules.tick(). [clock]\n",
                run("lint", jar).expectSentence(10, "1 finding in").out());

        JsonNode findings = run("lint --json", jar).expect(10).json().required("findings");
        assertEquals(1, findings.size());
        assertEquals(
                "dev/rowlock/dungeon/DungeonGame.java",
                findings.get(0).required("file").stringValue());
        assertEquals(9, findings.get(0).required("line").intValue());
        assertEquals("clock", findings.get(0).required("rule").stringValue());
    }

    @Test
    void aPathWithNoGameIsAFailureAndNotAPass() throws IOException {
        Path text = Files.writeString(folder.resolve("notes.txt"), "no zip");

        run("lint", folder.resolve("gone.jar")).expectSentence(30, "Cannot read", "gone.jar");
        run("lint", text).expectSentence(30, "notes.txt", "not a jar");
        run("lint", folder).expectSentence(30, "holds no class that implements Game");
    }
}
