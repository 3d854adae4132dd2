package dev.rowlock.sim.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DraftTest {
    private static final byte[] NEW = "new".getBytes(UTF_8);

    @TempDir
    Path folder;

    @Test
    void aDraftThatIsGivenUpChangesNothing() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");

        try (Draft draft = Draft.of(file)) {
            Files.write(draft.path(), NEW);
        }

        assertEquals("old", Files.readString(file));
        assertEquals(List.of(file), files());
    }

    @Test
    void theNextWriteClearsAwayWhatAKilledProcessLeftOfThatFileAlone() throws IOException {
        Path file = folder.resolve("x".repeat(255));
        Path abandoned = Draft.of(file).path();
        Path anothers = Draft.of(folder.resolve("other")).path();
        assertTrue(Files.exists(abandoned) && !Files.exists(file));

        Draft.write(file, NEW);

        assertEquals("new", Files.readString(file));
        assertEquals(List.of(anothers, file), files());
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no POSIX permissions")
    void aLinkStaysALinkAndAPrivateFilePrivate() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);

        Draft.write(link, NEW);

        assertTrue(Files.isSymbolicLink(link));
        assertEquals("new", Files.readString(file));
        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no mkfifo")
    void aPipeIsNeitherReplacedNorDeleted() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertEquals(0, new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor());

        try (Draft draft = Draft.of(pipe)) {
            assertEquals(pipe, draft.path());
            draft.commit();
        }

        assertEquals(List.of(pipe), files());
        assertFalse(Files.isRegularFile(pipe));
    }

    @Test
    void namesWithOneHashCodeKeepTheirOwnDrafts() throws IOException {
        List<Path> twins = List.of(folder.resolve("an.json"), folder.resolve("c0.json"));

        try (Draft first = Draft.of(twins.get(0));
                Draft second = Draft.of(twins.get(1))) {
            first.commit();
            second.commit();
        }

        assertEquals(twins, files());
    }

    @Test
    void aRefusalGivesItsReason() {
        assertEquals("it is a folder", Draft.reason(assertThrows(IOException.class, () -> Draft.of(folder))));
        assertEquals(
                "no such folder",
                Draft.reason(assertThrows(IOException.class, () -> Draft.of(folder.resolve("no/a")))));
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
