package dev.rowlock.net.transport.aeron;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import io.aeron.CommonContext;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.agrona.IoUtil;

/**
 * One driver's private folder, in shared memory where the system has it. A killed process cannot
 * delete its own, so making a new one clears away those that were left behind.
 */
final class DriverDirectory implements AutoCloseable {
    static final Path PARENT = Path.of(CommonContext.AERON_DIR_PROP_DEFAULT).resolveSibling("");

    private static final String PREFIX = "rowlock-aeron-";
    private static final Pattern NAME = Pattern.compile(PREFIX + "(?<pid>\\d{1,18})-\\d+");

    private final Path path;

    /** Shows a process in another container, which cannot see this one's id, that it is alive. */
    private final FileChannel lock;

    private DriverDirectory(Path path) throws IOException {
        this.path = path;
        lock = openLockFile(path);
        lock.lock();
    }

    static DriverDirectory create() throws IOException {
        Path own = Files.createTempDirectory(
                PARENT, PREFIX + ProcessHandle.current().pid() + "-");
        try (DirectoryStream<Path> siblings = Files.newDirectoryStream(PARENT, PREFIX + "*")) {
            for (Path sibling : siblings) {
                deleteIfAbandoned(sibling, own);
            }
        }
        return new DriverDirectory(own);
    }

    Path aeronPath() {
        return path.resolve("driver");
    }

    @Override
    public void close() throws IOException {
        lock.close();
        IoUtil.delete(path.toFile(), true);
    }

    private static void deleteIfAbandoned(Path other, Path own) {
        try {
            // Anyone can write to the parent, so a link or another user's folder is never entered.
            if (Files.isDirectory(other, NOFOLLOW_LINKS)
                    && Files.getOwner(other, NOFOLLOW_LINKS).equals(Files.getOwner(own))
                    && namesDeadProcess(other)
                    && isUnlocked(other)) {
                IoUtil.delete(other.toFile(), true);
            }
        } catch (IOException | OverlappingFileLockException e) {
            // Another transport is deleting it at this moment.
            EmbeddedDriver.logSurvivable(e);
        }
    }

    private static boolean namesDeadProcess(Path directory) {
        Matcher name = NAME.matcher(directory.getFileName().toString());
        return name.matches()
                && ProcessHandle.of(Long.parseLong(name.group("pid"))).isEmpty();
    }

    private static boolean isUnlocked(Path directory) throws IOException {
        try (FileChannel file = openLockFile(directory)) {
            return file.tryLock() != null;
        }
    }

    private static FileChannel openLockFile(Path directory) throws IOException {
        return FileChannel.open(directory.resolve("lock"), CREATE, WRITE);
    }
}
