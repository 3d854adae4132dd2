package dev.rowlock.net.replay;

import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** A file that has been tried for writing, but is left alone until the match starts. */
record FileDestination(Path file, boolean replace) implements Destination {
    static FileDestination tryOut(Path file, boolean replace) throws ReplayException {
        try {
            if (Files.isDirectory(file)) {
                throw new FileSystemException(file.toString(), null, "it is a folder");
            }
            if (!replace || !Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                Files.delete(Files.createFile(file));
            } else if (!Files.isWritable(file)) {
                throw new FileSystemException(file.toString(), null, "it is read-only");
            }
            return new FileDestination(file, replace);
        } catch (FileAlreadyExistsException e) {
            throw new ReplayException(
                    ReplayException.Kind.EXISTS, file + " already exists; choose another name, or replace it.", e);
        } catch (IOException e) {
            throw ReplayException.unwritable(file, e);
        }
    }

    /** Refuses a file that writing would destroy while it is being read. */
    static void requireOtherThan(Replay source, Path file) throws ReplayException {
        try {
            if (Files.exists(file) && Files.isSameFile(file, source.path())) {
                throw new FileSystemException(file.toString(), null, "it is the replay being read");
            }
        } catch (IOException e) {
            throw ReplayException.unwritable(file, e);
        }
    }

    @Override
    public OutputStream open() throws IOException {
        try {
            return replace ? Files.newOutputStream(file) : Files.newOutputStream(file, CREATE_NEW);
        } catch (FileAlreadyExistsException e) {
            throw new IOException("another file has taken that name", e);
        }
    }

    @Override
    public void discard() throws IOException {
        // A link, a pipe or a device was there before.
        if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            Files.delete(file);
        }
    }

    @Override
    public long freeBytes() {
        return file.toAbsolutePath().resolveSibling(".").toFile().getUsableSpace();
    }
}
