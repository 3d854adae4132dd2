package dev.rowlock.net.replay;

import static dev.rowlock.net.replay.Format.CRC_BYTES;
import static dev.rowlock.net.replay.Format.FRAME_BYTES;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.rowlock.net.replay.sbe.BlockKind;
import dev.rowlock.net.replay.sbe.FrameEncoder;
import dev.rowlock.net.replay.sbe.PreambleEncoder;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.Deflater;
import org.agrona.ExpandableArrayBuffer;

/** Numbers, compresses and seals blocks, and hands each to the stream in one write. */
final class BlockWriter implements Closeable {
    private final OutputStream out;
    private final Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);

    // Starts with the last CRC written, which the next one covers.
    private final ExpandableArrayBuffer buffer = new ExpandableArrayBuffer();
    private BlockKind previousKind = BlockKind.NULL_VAL;
    private int number;
    private long position;

    BlockWriter(OutputStream out) {
        this.out = out;
    }

    void writePreamble(FileKind kind) throws IOException {
        new PreambleEncoder().wrap(buffer, CRC_BYTES).magic(kind.magic).formatVersion(Format.VERSION);
        int length = PreambleEncoder.ENCODED_LENGTH;
        seal(length, Format.crc(buffer.byteArray(), CRC_BYTES, length));
    }

    /** Where the next block will start. */
    long position() {
        return position;
    }

    void write(BlockKind kind, byte[] raw, int rawBytes) throws IOException {
        if (rawBytes > Format.maxRawBytes(kind)) {
            throw new IOException("the " + kind + " block is larger than the format allows");
        }
        if (!Format.continuesStream(previousKind, kind)) {
            deflater.reset();
        }
        previousKind = kind;
        int room = Format.maxStoredBytes(rawBytes);
        buffer.checkLimit(CRC_BYTES + FRAME_BYTES + room);
        deflater.setInput(raw, 0, rawBytes);
        int storedBytes = deflater.deflate(buffer.byteArray(), CRC_BYTES + FRAME_BYTES, room, Deflater.SYNC_FLUSH);

        new FrameEncoder()
                .wrap(buffer, CRC_BYTES)
                .number(number++)
                .kind(kind)
                .storedBytes(storedBytes)
                .rawBytes(rawBytes);
        int frameCrc = Format.crc(buffer.byteArray(), CRC_BYTES, FrameEncoder.ENCODED_LENGTH);
        buffer.putInt(CRC_BYTES + FrameEncoder.ENCODED_LENGTH, frameCrc, LITTLE_ENDIAN);
        seal(FRAME_BYTES + storedBytes, Format.blockCrc(buffer.byteArray(), storedBytes));
    }

    void writeTrailer(long endBlockPosition) throws IOException {
        buffer.putLong(CRC_BYTES, endBlockPosition, LITTLE_ENDIAN);
        seal(Long.BYTES, Format.crc(buffer.byteArray(), 0, CRC_BYTES + Long.BYTES));
    }

    @Override
    public void close() throws IOException {
        deflater.end();
        out.close();
    }

    private void seal(int length, int crc) throws IOException {
        buffer.putInt(CRC_BYTES + length, crc, LITTLE_ENDIAN);
        out.write(buffer.byteArray(), CRC_BYTES, length + CRC_BYTES);
        buffer.putInt(0, crc, LITTLE_ENDIAN);
        position += length + CRC_BYTES;
    }
}
