package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ProbeTest extends CommandTestBase {
    private static final Path RUNS = Path.of("..", "golden-checksums", "runs");

    @Test
    void itReachesTheLastChecksumOfEveryGoldenRun() throws IOException {
        var pinned = new ArrayList<String>();
        for (Path file : filesIn(RUNS)) {
            if (file.toString().endsWith(".txt")) {
                List<String> lines = Files.readAllLines(file);
                pinned.add(lines.get(lines.size() - 1).split(" ", -1)[1]);
            }
        }
        Outcome probe = run("probe --json").expect(0);
        assertEquals(pinned, probe.results("checksum"));
        assertTrue(probe.text("digest").matches("[0-9a-f]{16}"), probe::toString);
    }

    @Test
    @Tag("slow")
    void itPrintsTheDigestAndThePlatform() {
        Outcome probe = run("probe --json").expect(0);

        assertEquals(
                "digest    " + probe.text("digest") + "\nplatform  " + probe.text("platform") + "\n",
                run("probe").expect(0).out());
    }

    @Test
    @Tag("slow")
    void itLoadsNoTestFrameworkNetworkOrWindow() throws IOException {
        List<String> loaded = launch(Map.of(), OwnProcess.java(Rowlock.class, List.of("probe"), "-verbose:class"))
                .finish()
                .expect(0)
                .out()
                .lines()
                .toList();
        assertTrue(loaded.stream().anyMatch(line -> line.contains(" dev.rowlock.sim.Simulation ")));
        assertEquals(
                List.of(),
                loaded.stream()
                        .filter(line ->
                                line.matches(".* (org.junit|net.jqwik|io.aeron|com.jme3|org.lwjgl|java.awt)\\..*"))
                        .toList());
    }

    @Test
    @Tag("slow")
    void aBuildThatPlaysOtherwiseFailsWithAnotherDigest() throws IOException {
        Path jar = GameJar.build(folder, "dungeon");
        Outcome probe = run("probe --json --game-jar", jar).expectSentence(20, "dungeon-", "was recorded under");
        assertNotEquals(run("probe --json").text("digest"), probe.text("digest"));
    }
}
