package dev.rowlock.cli.characters;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.sim.file.Draft;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;

/** One character's file, which this process alone may write until it closes it. */
final class CharacterFile implements Closeable {
    final String name;
    final Path path;

    private final Lock lock;
    private byte[] bytes;
    private Saved saved;
    private boolean wasPlayed;

    /** The bytes are what the file holds now: none, for a character that is yet to be written. */
    CharacterFile(String name, Path path, Lock lock, byte[] bytes, Saved saved) {
        this.name = name;
        this.path = path;
        this.lock = lock;
        this.bytes = bytes;
        this.saved = saved;
    }

    Saved saved() {
        return saved;
    }

    /** Replaces the file in one step, having kept what it held. Whatever interrupts this, both copies stay whole. */
    void write(Saved next) throws IOException {
        if (Files.exists(path) && !Arrays.equals(bytes, Saved.bytesOf(path))) {
            throw new Failure(
                    ExitCode.FILE,
                    "The character " + path + " was changed during play, so it is left as it is and " + name
                            + " is not being saved; start another match to play it as the file has it.");
        }
        byte[] nextBytes = next.toBytes(path);
        Path previous = Files.createDirectories(path.resolveSibling("previous")).resolve(path.getFileName());

        if (bytes.length > 0) {
            Draft.write(previous, bytes);
        }

        Draft.write(path, nextBytes);
        bytes = nextBytes;
        saved = next;
        wasPlayed = true;
    }

    /** The file's time says who was played last, so it is that of leaving and not of the last change. */
    @Override
    public void close() throws IOException {
        try (lock) {
            if (wasPlayed && Files.exists(path)) {
                Files.setLastModifiedTime(path, FileTime.from(Instant.now()));
            }
            wasPlayed = false;
        }
    }
}
