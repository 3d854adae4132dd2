package dev.rowlock.net.replay;

import dev.rowlock.net.replay.sbe.BlockKind;
import dev.rowlock.net.replay.sbe.FrameDecoder;
import dev.rowlock.net.replay.sbe.MarkDecoder;
import dev.rowlock.net.replay.sbe.PreambleDecoder;
import dev.rowlock.sim.state.Schema;
import java.util.zip.CRC32C;

/**
 * The sizes and limits that writer and reader share.
 *
 * <pre>
 * file   Preamble, CRC | header block | keyframe and row blocks | end block | its position, CRC
 * block  Frame, CRC | deflated bytes, CRC
 * </pre>
 *
 * A frame's CRC covers the frame alone, so a wrong length is never mistaken for a cut. The CRC that
 * closes a block or the file also covers the closing CRC before it, which ties each to its place.
 */
final class Format {
    static final int VERSION = 1;

    static final int CRC_BYTES = Integer.BYTES;
    static final int PREAMBLE_BYTES = PreambleDecoder.ENCODED_LENGTH + CRC_BYTES;
    static final int FRAME_BYTES = FrameDecoder.ENCODED_LENGTH + CRC_BYTES;
    static final int TRAILER_BYTES = Long.BYTES + CRC_BYTES;

    static final int MAX_RECORD_BYTES = 4 << 20;
    static final int MAX_ROW_BLOCK_BYTES = 128 << 10;
    static final int MAX_ROWS_PER_BLOCK = 1024;
    static final int MAX_KEYFRAMES = 65_534;

    private Format() {}

    static int maxRawBytes(BlockKind kind) {
        return switch (kind) {
            case HEADER, END -> MAX_RECORD_BYTES;
            case KEYFRAME -> MarkDecoder.ENCODED_LENGTH + Schema.MAX_STATE_BYTES;
            case ROWS -> MAX_ROW_BLOCK_BYTES;
            case EVIDENCE -> EvidenceCodec.MAX_BYTES;
            case NULL_VAL -> 0;
        };
    }

    /** More than deflate can need for bytes that do not compress. */
    static int maxStoredBytes(int rawBytes) {
        return rawBytes + rawBytes / 7 + 64;
    }

    /** Consecutive row blocks are one deflate stream: a second of rows is too little to compress alone. */
    static boolean continuesStream(BlockKind previous, BlockKind next) {
        return previous == BlockKind.ROWS && next == BlockKind.ROWS;
    }

    static int crc(byte[] bytes, int offset, int length) {
        var crc = new CRC32C();
        crc.update(bytes, offset, length);
        return (int) crc.getValue();
    }

    /** The CRC that closes a block, whose bytes start with the CRC before it and then its frame. */
    static int blockCrc(byte[] block, int storedBytes) {
        var crc = new CRC32C();
        crc.update(block, 0, CRC_BYTES + FrameDecoder.ENCODED_LENGTH);
        crc.update(block, CRC_BYTES + FRAME_BYTES, storedBytes);
        return (int) crc.getValue();
    }
}
