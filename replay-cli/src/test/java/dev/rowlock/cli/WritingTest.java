package dev.rowlock.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever stops a command, a file that was saved stays whole, and nothing is left that passes for whole. */
class WritingTest extends CommandTestBase {
    private static final String SAVED = "saved";

    @Test
    void aReplacementThatFailsHalfwayKeepsTheOldFile() throws IOException {
        Path file = savedFile("a.replay");

        Path source = folder.resolve("thrown.replay");
        run("record --game counter --mode throws --ticks 60 --out", source).expect(1);

        run("resimulate --force --out", file, source).expectSentence(1, "the counter broke");

        expectOnlySaved(file);
    }

    @Test
    void aModIsNotExportedInPart() throws IOException {
        Path file = savedFile("pilot.json");
        Files.writeString(file.resolveSibling("schemas"), "a file in the way");

        run("content export --force", file.getParent()).expectSentence(30, "schemas", "a file is in the way");

        Files.delete(file.resolveSibling("schemas"));
        expectOnlySaved(file);
    }

    @Tag("slow")
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no SIGTERM")
    @Test
    void aSignalLetsAnExportFinish() throws IOException {
        Path mod = folder.resolve("mod");

        OwnProcess export = launch("content export", mod);
        export.await("the folder", () -> Files.exists(mod));
        export.interrupt();
        export.finish();

        run("content check", mod).expect(0);
        assertFalse(hasDraft(mod.resolve("pilot.json")));
    }

    @ParameterizedTest
    @MethodSource("writers")
    void everyWriterNeedsForceAndAFolderAndLeavesNoDraft(String name, String words) throws IOException {
        Path file = savedFile("a.png");

        run(name, around(words, file)).expectSentence(30, file + " already exists", "--force");
        run(name, around(words, file.resolveSibling("no/a.png"))).expectSentence(30, "Cannot write", "no such folder");
        expectOnlySaved(file);

        run(name, around(words, file, "--force")).expect(0);
        assertNotEquals(SAVED, Files.readString(file, ISO_8859_1));
        assertEquals(List.of(file), filesIn(file.getParent()));
    }

    @Test
    void notEvenForceReplacesWhatIsBeingRead() throws IOException {
        Path file = record("a.png", "--ticks 5");
        byte[] before = Files.readAllBytes(file);

        for (String words : List.of("trim --out", "render --at 1 --out", "verify --junit")) {
            run(words, file, file, "--force").expectSentence(30, "being read");
        }

        assertArrayEquals(before, Files.readAllBytes(file));
    }

    @Tag("slow")
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no ulimit")
    @ParameterizedTest
    @MethodSource("writers")
    void aDiskThatFillsKeepsTheOldFile(String name, String words) throws IOException {
        Path file = savedFile("a.png");

        String said = withNoRoom(name, around(words, file, "--force"));

        assertTrue(said.contains(file + " ") && said.contains("File too large") && said.endsWith("exit 30\n"), said);
        expectOnlySaved(file);
    }

    @Tag("slow")
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no ulimit")
    @Test
    void aNewReplayOfWhichNothingWasWrittenIsNotLeftInTheWay() throws IOException {
        Path file = folder.resolve("a.replay");

        String said = withNoRoom("record --game pong --ticks 5 --out", file);

        assertTrue(said.contains("File too large") && said.endsWith("exit 30\n"), said);
        assertFalse(Files.exists(file));
    }

    @Tag("slow")
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no SIGTERM")
    @Test
    void aSignalKeepsTheOldFileAndOnlyAKillLeavesAHiddenDraftUntilTheNextWrite() throws IOException {
        Path source = record("long.replay", "--ticks 500000");
        Path file = savedFile("a.replay");

        OwnProcess interrupted = launch("resimulate --trace --force --out", file, source);
        interrupted.await("a draft", () -> hasDraft(file));
        interrupted.interrupt();
        assertNotEquals(0, interrupted.finish().exitCode());
        expectOnlySaved(file);

        OwnProcess killed = launch("resimulate --trace --force --out", file, source);
        killed.await("a draft", () -> hasDraft(file));
        killed.kill();
        assertEquals(SAVED, Files.readString(file));
        assertEquals(2, filesIn(file.getParent()).size());

        run("record --game counter --ticks 5 --force --out", file).expect(0);
        assertEquals(List.of(file), filesIn(file.getParent()));
    }

    @Tag("slow")
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Only it has mount namespaces")
    @Test
    void fullSharedMemoryIsNamedAndLeftWithNoDriverFolder() throws IOException {
        String script = "unshare -Urm sh -c 'mount -t tmpfs -o size=4m small /dev/shm && echo mounted"
                + " && { \"$@\"; echo \"exit $?\"; ls /dev/shm; }' sh \"$@\"";
        var command = new ArrayList<>(List.of("sh", "-c", script, "sh"));
        command.addAll(OwnProcess.java(Rowlock.class, arguments("host --game pong --bot --bind 127.0.0.1 --port 0")));

        Outcome outcome = launch(Map.of(), command).finish();

        assumeTrue(outcome.out().startsWith("mounted"), "This user may not mount a file system");
        outcome.expectToSay("no room for its buffers").expectToSay("/dev/shm");
        assertEquals("mounted\nexit 40\n", outcome.out());
    }

    static List<Arguments> writers() {
        return List.of(
                Arguments.of("record", "--game pong --ticks 5 --out"),
                Arguments.of("resimulate", "SOURCE --out"),
                Arguments.of("trim", "SOURCE --from 2 --out"),
                Arguments.of("inspect", "SOURCE --at 3 --out"),
                Arguments.of("render", "SOURCE --at 0 --width 64 --height 64 --out"),
                Arguments.of("diff", "SOURCE SOURCE --html"),
                Arguments.of("verify", "SOURCE --junit"));
    }

    /** The words, with a new replay in place of each SOURCE, and then more. */
    private Object[] around(String words, Object... more) {
        Path source = folder.resolve("source.replay");
        if (Files.notExists(source)) {
            run("record --game pong --ticks 5 --out", source).expect(0);
        }
        return Stream.concat(
                        Stream.of(words.split(" ", -1)).map(word -> word.equals("SOURCE") ? source : word),
                        Stream.of(more))
                .toArray();
    }

    /** What a process says, and its exit code, when no file may grow. So what it says goes through a pipe. */
    private String withNoRoom(String words, Object... more) throws IOException {
        var command = new ArrayList<>(List.of("sh", "-c", "(ulimit -f 0; \"$@\"; echo \"exit $?\") 2>&1 | cat", "sh"));
        command.addAll(OwnProcess.java(Rowlock.class, arguments(words, more)));
        return launch(Map.of("LC_ALL", "C"), command).finish().out();
    }

    private Path savedFile(String name) throws IOException {
        return Files.writeString(Files.createDirectory(folder.resolve("out")).resolve(name), SAVED);
    }

    private static boolean hasDraft(Path file) {
        return Stream.of(file.getParent().toFile().listFiles())
                .anyMatch(other -> other.isHidden() && other.length() > 0);
    }

    private static void expectOnlySaved(Path file) throws IOException {
        assertEquals(SAVED, Files.readString(file));
        assertEquals(List.of(file), filesIn(file.getParent()));
    }
}
