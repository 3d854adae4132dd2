package dev.rowlock.cli.files;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.file.Draft;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A file that a command is to write. Whatever stops the command, a file that had that name stays whole. */
public final class OutputFile {
    private final Path file;
    private final boolean mayReplace;

    OutputFile(Path file, boolean mayReplace) {
        this.file = file;
        this.mayReplace = mayReplace;
    }

    /** Writes several files, and changes none of them unless the disk has taken them all. */
    public static void writeAll(Map<OutputFile, byte[]> contents) {
        var drafts = new ArrayList<Pending>();
        try {
            contents.forEach((file, content) -> {
                Pending draft = file.begin();
                drafts.add(draft);
                draft.write(content);
            });
            drafts.forEach(Pending::commit);
        } finally {
            drafts.forEach(Pending::close);
        }
    }

    /** Writes the file whole, or not at all. */
    public void write(byte[] content) {
        writeAll(Map.of(this, content));
    }

    /** Lets something write the file whole, or not at all, and returns its result. */
    public <T> T fill(Filler<T> filler) {
        try (Pending pending = begin()) {
            T result = pending.fill(filler);
            pending.commit();
            return result;
        }
    }

    /** As {@link #fill}, but a new replay grows under its own name, since one that is cut short reads as such. */
    public <T> T grow(Filler<T> filler) throws ReplayException {
        return Files.exists(file) ? fill(filler) : filler.writeTo(file);
    }

    /** A recorder that writes in place once its match starts, so that a killed player keeps what they played. */
    public Recorder liveRecorder() throws ReplayException {
        return mayReplace ? Recorder.replace(file, Recorder.Mode.LIVE) : Recorder.create(file, Recorder.Mode.LIVE);
    }

    void requireWritable(List<Path> sources) {
        attempt(() -> {
            for (Path source : Files.exists(file) ? sources : List.<Path>of()) {
                if (Files.exists(source) && Files.isSameFile(file, source)) {
                    throw new Failure(ExitCode.FILE, file + " is being read; choose another name to write to.");
                }
            }
        });
        begin().close();
    }

    private Pending begin() {
        requireFree();
        try {
            return new Pending(Draft.of(file));
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    private void requireFree() {
        if (!mayReplace && Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(file)) {
            throw new Failure(
                    ExitCode.FILE, file + " already exists; choose another name, or replace it with --force.");
        }
    }

    private void attempt(Step step) {
        try {
            step.run();
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    private Failure unwritable(IOException cause) {
        return new Failure(
                ExitCode.FILE, "Cannot write " + file + " (" + Draft.reason(cause) + "); choose another place.", cause);
    }

    /** Writes a replay over whatever is at a path, and throws unless it has written all of it. */
    @FunctionalInterface
    public interface Filler<T> {
        T writeTo(Path path) throws ReplayException;
    }

    private interface Step {
        void run() throws IOException;
    }

    /** A draft whose troubles are told as the file's. */
    private final class Pending implements AutoCloseable {
        private final Draft draft;

        Pending(Draft draft) {
            this.draft = draft;
            // Ctrl-C runs no finally block.
            if (!draft.path().equals(file)) {
                draft.path().toFile().deleteOnExit();
            }
        }

        void write(byte[] content) {
            attempt(() -> Files.write(draft.path(), content));
        }

        <T> T fill(Filler<T> filler) {
            try {
                return filler.writeTo(draft.path());
            } catch (ReplayException | Failure e) {
                throw Failure.explaining(e).renaming(draft.path(), file);
            }
        }

        void commit() {
            requireFree();
            attempt(draft::commit);
        }

        @Override
        public void close() {
            attempt(draft::close);
        }
    }
}
