package dev.rowlock.net.transport.identity;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.rowlock.net.transport.TransportException;
import dev.rowlock.sim.file.Draft;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.agrona.CloseHelper;
import org.jspecify.annotations.Nullable;

/** A private key on disk, which only its user can read, locked for as long as this process plays as it. */
final class KeyFile {
    private static final int MAX_KEYS = 256;

    /** Closing any channel to a file drops the whole process's lock on it, so a held one must not be opened again. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel channel;
    private final byte[] key;

    private KeyFile(Path path, FileChannel channel, byte[] key) {
        this.path = path;
        this.channel = channel;
        this.key = key;
    }

    static KeyFile lockFirstFree(Path folder, byte[] keyIfNew) {
        try {
            Path real = Files.createDirectories(folder).toRealPath();
            for (int number = 1; number <= MAX_KEYS; number++) {
                KeyFile file = tryLock(real.resolve("player-" + number + ".key"), keyIfNew);
                if (file != null) {
                    return file;
                }
            }
        } catch (IOException e) {
            throw new TransportException(
                    "Cannot keep your player key in " + folder + " (" + Draft.reason(e)
                            + "); choose a folder that you can write.",
                    e);
        }
        throw new TransportException("All " + MAX_KEYS + " player keys in " + folder + " are in use; close a game.");
    }

    byte[] key() {
        return key;
    }

    void release() {
        if (channel.isOpen()) {
            CloseHelper.quietClose(channel);
            HELD.remove(path);
        }
    }

    private static @Nullable KeyFile tryLock(Path path, byte[] keyIfNew) throws IOException {
        if (!HELD.add(path)) {
            return null;
        }
        FileChannel channel = null;
        KeyFile locked = null;
        try {
            channel = openPrivately(path);
            if (channel.tryLock() != null) {
                locked = new KeyFile(path, channel, readOrWrite(path, channel, keyIfNew));
            }
            return locked;
        } finally {
            if (locked == null) {
                CloseHelper.quietClose(channel);
                HELD.remove(path);
            }
        }
    }

    /** Windows has no such permissions, and keeps a user's folders private instead. */
    private static FileChannel openPrivately(Path path) throws IOException {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? FileChannel.open(
                        path,
                        Set.of(CREATE, READ, WRITE),
                        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))
                : FileChannel.open(path, CREATE, READ, WRITE);
    }

    private static byte[] readOrWrite(Path path, FileChannel channel, byte[] keyIfNew) throws IOException {
        if (channel.size() == 0) {
            channel.write(ByteBuffer.wrap(keyIfNew));
            channel.force(true);
        }
        var key = new byte[keyIfNew.length];
        if (channel.size() != key.length || channel.read(ByteBuffer.wrap(key), 0) != key.length) {
            throw new TransportException(
                    "The player key " + path + " is damaged; restore it, or delete it to play as a new player.");
        }
        return key;
    }
}
