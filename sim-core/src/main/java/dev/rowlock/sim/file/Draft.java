package dev.rowlock.sim.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A hidden file that takes another's place in one step. Until {@link #commit} the other is untouched, so a full disk
 * or a kill leaves either the old file or the new one, whole.
 */
public final class Draft implements Closeable {
    private static final String SUFFIX = ".part";

    private final Path file;
    private final Path path;

    private Draft(Path file, Path path) {
        this.file = file;
        this.path = path;
    }

    /**
     * Begins an empty draft beside a file, which need not exist, and deletes any that a killed process left of it. A
     * link is followed. A device or a pipe has nothing to lose, and is its own draft.
     *
     * @throws IOException if the file is a folder or is read-only, or its folder takes no new file
     */
    public static Draft of(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "it is a folder");
        }
        if (!Files.exists(file)) {
            return beside(file.toAbsolutePath());
        }
        if (!Files.isWritable(file)) {
            throw new FileSystemException(file.toString(), null, "it is read-only");
        }
        return Files.isRegularFile(file) ? beside(file.toRealPath()) : new Draft(file, file);
    }

    /** Makes or replaces a file through a draft. */
    public static void write(Path file, byte[] content) throws IOException {
        try (Draft draft = of(file)) {
            Files.write(draft.path(), content);
            draft.commit();
        }
    }

    /** Why writing failed, in a few words and without the path that file system errors repeat. */
    public static String reason(Throwable failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof NoSuchFileException) {
            return "no such folder";
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, failure.getClass().getSimpleName());
    }

    /** Where to write. */
    public Path path() {
        return path;
    }

    /** Waits for the disk, and puts the draft in the file's place. */
    public void commit() throws IOException {
        if (!path.equals(file)) {
            try (FileChannel written = FileChannel.open(path, WRITE)) {
                written.force(false);
            }
            Files.move(path, file, ATOMIC_MOVE);
        }
    }

    /** Deletes a draft that was not committed. */
    @Override
    public void close() throws IOException {
        if (!path.equals(file)) {
            Files.deleteIfExists(path);
        }
    }

    // The file's own name may be as long as a name can be, so its hash stands for it.
    private static Draft beside(Path file) throws IOException {
        String prefix = ".rowlock-"
                + UUID.nameUUIDFromBytes(String.valueOf(file.getFileName()).getBytes(UTF_8)) + "-";
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(file.resolveSibling("."), prefix + "*" + SUFFIX)) {
            for (Path abandoned : drafts) {
                Files.deleteIfExists(abandoned);
            }
        }
        Path path = Files.createFile(file.resolveSibling(
                prefix + Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX));
        PosixFileAttributeView view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        if (view != null && Files.exists(file)) {
            var permissions = Files.getPosixFilePermissions(file);
            // Some file systems give every file the same permissions, and refuse to set them.
            if (!permissions.equals(view.readAttributes().permissions())) {
                view.setPermissions(permissions);
            }
        }
        return new Draft(file, path);
    }
}
