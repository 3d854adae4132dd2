package dev.rowlock.cli.characters;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The system's lock on an empty file. It ends with the process, however that ends. */
final class Lock implements Closeable {
    /** Closing any channel to a file drops the whole process's lock on it, so a held one must not be opened again. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path path;
    private @Nullable FileChannel channel;
    private boolean isClosed;

    private Lock(Path path) {
        this.path = path;
    }

    /** Returns null if this process or another holds it. */
    static @Nullable Lock tryTake(Path folder, String fileName) throws IOException {
        Path path = Files.createDirectories(folder).toRealPath().resolve(fileName);
        if (!HELD.add(path)) {
            return null;
        }
        var lock = new Lock(path);
        boolean isTaken = false;
        try {
            lock.channel = FileChannel.open(path, CREATE, WRITE);
            isTaken = lock.channel.tryLock() != null;
            return isTaken ? lock : null;
        } finally {
            if (!isTaken) {
                lock.close();
            }
        }
    }

    @Override
    public void close() throws IOException {
        if (isClosed) {
            return;
        }
        isClosed = true;
        try {
            if (channel != null) {
                channel.close();
            }
        } finally {
            HELD.remove(path);
        }
    }
}
