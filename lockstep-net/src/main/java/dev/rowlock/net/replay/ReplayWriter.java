package dev.rowlock.net.replay;

import dev.rowlock.net.replay.sbe.BlockKind;
import dev.rowlock.net.replay.sbe.MarkEncoder;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.sim.state.StateData;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** Writes a replay's parts in order, gathering rows into blocks and keyframes into the index. */
final class ReplayWriter implements Closeable {
    private final Destination destination;
    private final long minFreeBytes;
    private final BlockWriter blocks;
    private final List<Keyframe> index = new ArrayList<>();
    private final byte[] rows = new byte[Format.MAX_ROW_BLOCK_BYTES];
    private final ByteBuffer keyframeBlock;
    private int rowBytes;
    private int rowCount;

    /** Creates the file, unless the disk already has too little room. */
    ReplayWriter(Destination destination, long minFreeBytes, int maxStateBytes) throws IOException {
        this.destination = destination;
        this.minFreeBytes = minFreeBytes;
        keyframeBlock = ByteBuffer.allocate(MarkEncoder.ENCODED_LENGTH + maxStateBytes);
        requireRoom(destination, minFreeBytes);
        blocks = new BlockWriter(destination.open());
    }

    /** Creates the file as the constructor does, and writes its header. */
    static ReplayWriter begin(Destination destination, long minFreeBytes, ReplayHeader header, byte[] content)
            throws IOException {
        DirectBuffer encoded = HeaderCodec.encode(header, content);
        var writer = new ReplayWriter(destination, minFreeBytes, header.schema().maxBytes());
        try {
            writer.blocks.writePreamble(FileKind.REPLAY);
            writer.write(BlockKind.HEADER, encoded.byteArray(), encoded.capacity());
            return writer;
        } catch (IOException e) {
            // A full disk takes the name but no header, and the name would stand in the way of trying again.
            writer.close();
            destination.discard();
            throw e;
        }
    }

    /** Takes one encoded row or note. It reaches the file once its block is full, or on {@link #flushRows}. */
    void addEntry(DirectBuffer entry, int offset, int length) throws IOException {
        entry.getBytes(offset, rows, rowBytes, length);
        rowBytes += length;
        rowCount++;
        if (rowCount == Format.MAX_ROWS_PER_BLOCK || rows.length - rowBytes < RowCodec.MAX_ROW_BYTES) {
            flushRows();
        }
    }

    void flushRows() throws IOException {
        if (rowCount > 0) {
            write(BlockKind.ROWS, rows, rowBytes);
            rowBytes = 0;
            rowCount = 0;
        }
    }

    void writeKeyframe(Keyframe.Type type, int tick, StateData state) throws IOException {
        writeKeyframe(type, tick, state, Digest.of(state));
    }

    /** For a state from another build, whose way of hashing may not be this one's. */
    void writeKeyframe(Keyframe.Type type, int tick, StateData state, Digest digest) throws IOException {
        flushRows();
        if (index.size() == Format.MAX_KEYFRAMES) {
            throw new IOException("a replay holds at most " + Format.MAX_KEYFRAMES + " keyframes");
        }
        var keyframe = new Keyframe(type, tick, digest.checksum(), digest.chain(), blocks.position());
        keyframe.encode(new MarkEncoder().wrap(new UnsafeBuffer(keyframeBlock.array()), 0));
        state.writeTo(keyframeBlock.clear().position(MarkEncoder.ENCODED_LENGTH));
        write(BlockKind.KEYFRAME, keyframeBlock.array(), keyframeBlock.position());
        index.add(keyframe);
    }

    void writeEnd(int tick, long checksum, long chain, String reason) throws IOException {
        flushRows();
        long position = blocks.position();
        DirectBuffer end = new EndRecord(tick, checksum, chain, reason, index).encode();
        write(BlockKind.END, end.byteArray(), end.capacity());
        blocks.writeTrailer(position);
    }

    @Override
    public void close() throws IOException {
        blocks.close();
    }

    private void write(BlockKind kind, byte[] raw, int length) throws IOException {
        requireRoom(destination, minFreeBytes);
        blocks.write(kind, raw, length);
    }

    private static void requireRoom(Destination destination, long minFreeBytes) throws IOException {
        if (minFreeBytes > 0 && destination.freeBytes() < minFreeBytes) {
            throw new IOException("the disk has less than 1 GB free");
        }
    }
}
