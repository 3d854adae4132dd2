package dev.rowlock.net.replay;

import static dev.rowlock.net.replay.Format.CRC_BYTES;
import static dev.rowlock.net.replay.Format.PREAMBLE_BYTES;
import static dev.rowlock.net.replay.Format.TRAILER_BYTES;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.rowlock.net.replay.ReplayException.Kind;
import dev.rowlock.net.replay.sbe.PreambleDecoder;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.OptionalLong;
import org.agrona.concurrent.UnsafeBuffer;

/** The bytes of an open replay, as far as it had been written when it was opened. Any thread may read. */
final class ReplayFile implements AutoCloseable {
    final Path path;
    final long size;

    private final FileKind expected;
    private final FileChannel channel;

    ReplayFile(Path path, FileKind expected) throws ReplayException {
        this.expected = expected;
        this.path = path;
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw isInstead(attributes.isDirectory() ? "a folder" : "a device or a pipe");
            }
            size = attributes.size();
            channel = FileChannel.open(path);
        } catch (NoSuchFileException e) {
            throw new ReplayException(Kind.MISSING, "There is no file " + path + "; check the name.", e);
        } catch (IOException e) {
            throw ReplayException.unreadable(path, e);
        }
    }

    boolean startsAs(FileKind kind) throws ReplayException {
        var bytes = new UnsafeBuffer(new byte[Long.BYTES]);
        read(0, bytes.byteArray(), 0, (int) Math.min(size, Long.BYTES));
        return bytes.getLong(0, LITTLE_ENDIAN) == kind.magic;
    }

    /** Checks the preamble, and returns the format's version. */
    int readVersion() throws ReplayException {
        var bytes = new UnsafeBuffer(new byte[PREAMBLE_BYTES]);
        read(0, bytes.byteArray(), 0, (int) Math.min(size, PREAMBLE_BYTES));
        PreambleDecoder preamble = new PreambleDecoder().wrap(bytes, 0);
        if (preamble.magic() != expected.magic) {
            throw isOfOtherKind();
        }
        int version = preamble.formatVersion();
        if (!hasCrc(bytes, 0, PreambleDecoder.ENCODED_LENGTH) || version < 1) {
            throw damagedAt(0, "a preamble that fails its check");
        }
        if (version > Format.VERSION) {
            throw new ReplayException(
                    Kind.NEWER_FORMAT,
                    path + " is in " + expected.noun + " format " + version + ", and this Rowlock reads up to format "
                            + Format.VERSION + "; open it with a later release.");
        }
        return version;
    }

    /** Where the end block starts, if the file ends in an intact trailer. */
    OptionalLong readTrailer() throws ReplayException {
        var bytes = new UnsafeBuffer(new byte[CRC_BYTES + TRAILER_BYTES]);
        read(size - bytes.capacity(), bytes.byteArray(), 0, bytes.capacity());
        return hasCrc(bytes, 0, CRC_BYTES + Long.BYTES)
                ? OptionalLong.of(bytes.getLong(CRC_BYTES, LITTLE_ENDIAN))
                : OptionalLong.empty();
    }

    /** Whether some bytes are followed by their CRC. */
    static boolean hasCrc(UnsafeBuffer bytes, int offset, int length) {
        return Format.crc(bytes.byteArray(), offset, length) == bytes.getInt(offset + length, LITTLE_ENDIAN);
    }

    void read(long position, byte[] into, int offset, int length) throws ReplayException {
        ByteBuffer target = ByteBuffer.wrap(into, offset, length).slice();
        try {
            while (target.hasRemaining()) {
                if (channel.read(target, position + target.position()) < 0) {
                    throw new EOFException("it shrank while it was open");
                }
            }
        } catch (IOException e) {
            throw ReplayException.unreadable(path, e);
        }
    }

    ReplayException damagedAt(long position, String found) {
        return ReplayException.damaged(path, position, found);
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ReplayException isOfOtherKind() throws ReplayException {
        if (startsAs(FileKind.BUNDLE)) {
            return refusal("is a desync bundle, not a Rowlock replay; open it with rowlock diff");
        }
        if (startsAs(FileKind.REPLAY)) {
            return isInstead("a replay");
        }
        return size == 0 ? isInstead("empty") : refusal("is not a Rowlock " + expected.noun + advice());
    }

    private ReplayException isInstead(String found) {
        return refusal("is " + found + ", not a Rowlock " + expected.noun + advice());
    }

    private String advice() {
        return "; choose a " + expected.extension + " file";
    }

    private ReplayException refusal(String clause) {
        return new ReplayException(Kind.NOT_A_REPLAY, path + " " + clause + ".");
    }
}
