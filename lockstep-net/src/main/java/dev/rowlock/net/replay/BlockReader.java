package dev.rowlock.net.replay;

import static dev.rowlock.net.replay.Format.CRC_BYTES;
import static dev.rowlock.net.replay.Format.FRAME_BYTES;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.rowlock.net.replay.sbe.BlockKind;
import dev.rowlock.net.replay.sbe.FrameDecoder;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.sim.state.InvalidStateException;
import java.util.Arrays;
import java.util.function.Function;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** Walks a file's blocks, one in memory at a time. Nothing is interpreted before its CRC has passed. */
final class BlockReader implements AutoCloseable {
    private static final int STORED_OFFSET = CRC_BYTES + FRAME_BYTES;

    private final ReplayFile file;
    private final Inflater inflater = new Inflater(true);
    private final FrameDecoder frame = new FrameDecoder();

    // The CRC before the block, then the whole block.
    private final UnsafeBuffer block = new UnsafeBuffer(new byte[STORED_OFFSET]);
    private byte[] raw = {};
    private BlockKind kind = BlockKind.NULL_VAL;
    private int number;
    private long start;
    private long end;

    /** A reader just before the block that starts at a position. */
    BlockReader(ReplayFile file, long position) {
        this.file = file;
        frame.wrap(block, CRC_BYTES);
        start = position;
        end = position;
    }

    /** Moves to the next block, or returns false if the file ends before that block does. */
    boolean next() throws ReplayException {
        start = end;
        if (start < Format.PREAMBLE_BYTES || start > file.size) {
            throw damaged("an index that points outside the file");
        }
        if (file.size - start < FRAME_BYTES) {
            return false;
        }
        file.read(start - CRC_BYTES, block.byteArray(), 0, STORED_OFFSET);
        BlockKind nextKind = checkFrame();
        int storedBytes = frame.storedBytes();
        if (file.size - start < FRAME_BYTES + storedBytes + CRC_BYTES) {
            return false;
        }
        readStored(storedBytes);
        if (!Format.continuesStream(kind, nextKind)) {
            inflater.reset();
        }
        inflater.setInput(block.byteArray(), STORED_OFFSET, storedBytes);
        kind = nextKind;
        number = frame.number();
        end = start + FRAME_BYTES + storedBytes + CRC_BYTES;
        return true;
    }

    /** Moves to a block that must be there. */
    BlockReader require(BlockKind expected, String name) throws ReplayException {
        if (!next()) {
            throw damaged("it ends before its " + name + " does");
        }
        if (kind != expected) {
            throw damaged("another block where the " + name + " should be");
        }
        return this;
    }

    BlockKind kind() {
        return kind;
    }

    int rawBytes() {
        return frame.rawBytes();
    }

    long start() {
        return start;
    }

    long end() {
        return end;
    }

    /** The block's content, valid until the next block's is asked for. */
    DirectBuffer inflate() throws ReplayException {
        // One byte more than promised shows a block that lies, without inflating the rest of it.
        if (inflateUpTo(rawBytes() + 1) != rawBytes()) {
            throw damaged("a block of another size than its frame says");
        }
        if (kind == BlockKind.EVIDENCE) {
            // The largest bundle fits a small heap only if its stored bytes go before its states are parsed.
            inflater.reset();
            block.wrap(Arrays.copyOf(block.byteArray(), STORED_OFFSET));
        }
        return new UnsafeBuffer(raw, 0, rawBytes());
    }

    /** Inflates the block and decodes it. */
    <T> T decode(Function<DirectBuffer, T> decoder) throws ReplayException {
        return decode(inflate(), decoder);
    }

    /** Decodes the start of the block, and leaves the rest compressed. */
    <T> T decodeFirst(int bytes, Function<DirectBuffer, T> decoder) throws ReplayException {
        int inflated = inflateUpTo(bytes);
        return decode(new UnsafeBuffer(raw, 0, inflated), decoder);
    }

    ReplayException damaged(String found) {
        return file.damagedAt(start, found);
    }

    @Override
    public void close() {
        inflater.end();
    }

    private BlockKind checkFrame() throws ReplayException {
        if (!ReplayFile.hasCrc(block, CRC_BYTES, FrameDecoder.ENCODED_LENGTH)) {
            throw damaged("a frame that fails its CRC");
        }
        if (kind != BlockKind.NULL_VAL && frame.number() != number + 1) {
            throw damaged("block " + frame.number() + " after block " + number);
        }
        BlockKind nextKind = decode(block, unused -> frame.kind());
        int limit = Format.maxRawBytes(nextKind);
        if (rawBytes() < 1 || rawBytes() > limit) {
            throw damaged("a block of " + rawBytes() + " bytes, where the limit is " + limit);
        }
        if (frame.storedBytes() < 1 || frame.storedBytes() > Format.maxStoredBytes(rawBytes())) {
            throw damaged("a block of " + rawBytes() + " bytes stored in " + frame.storedBytes());
        }
        return nextKind;
    }

    private void readStored(int storedBytes) throws ReplayException {
        int crcOffset = STORED_OFFSET + storedBytes;
        if (block.capacity() < crcOffset + CRC_BYTES) {
            block.wrap(Arrays.copyOf(block.byteArray(), crcOffset + CRC_BYTES));
        }
        file.read(start + FRAME_BYTES, block.byteArray(), STORED_OFFSET, storedBytes + CRC_BYTES);
        if (Format.blockCrc(block.byteArray(), storedBytes) != block.getInt(crcOffset, LITTLE_ENDIAN)) {
            throw damaged("a block that fails its CRC");
        }
    }

    private int inflateUpTo(int bytes) throws ReplayException {
        if (raw.length < bytes) {
            raw = new byte[bytes];
        }
        try {
            return inflater.inflate(raw, 0, bytes);
        } catch (DataFormatException e) {
            throw damaged("a block that does not inflate");
        }
    }

    // SBE's decoders report a record that is short, or has an unknown code, with the JDK's own exceptions.
    private <T> T decode(DirectBuffer bytes, Function<DirectBuffer, T> decoder) throws ReplayException {
        try {
            return decoder.apply(bytes);
        } catch (MalformedException e) {
            throw damaged(String.valueOf(e.getMessage()));
        } catch (InvalidStateException e) {
            throw damaged("an impossible state: " + e.getMessage());
        } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
            throw damaged("a record that breaks the format");
        }
    }
}
