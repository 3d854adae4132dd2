package dev.rowlock.net.transport.aeron;

import static dev.rowlock.net.transport.aeron.EmbeddedDriver.MTU_BYTES;
import static dev.rowlock.net.transport.aeron.EmbeddedDriver.TERM_BYTES;
import static io.aeron.logbuffer.FrameDescriptor.FRAME_ALIGNMENT;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.rowlock.net.transport.Transport;
import io.aeron.logbuffer.FrameDescriptor;
import io.aeron.protocol.DataHeaderFlyweight;
import io.aeron.protocol.HeaderFlyweight;
import io.aeron.protocol.SetupFlyweight;
import io.aeron.protocol.StatusMessageFlyweight;
import org.agrona.BitUtil;
import org.agrona.concurrent.UnsafeBuffer;

/**
 * Checks one peer's datagrams before the driver sees them, because the driver trusts its network:
 * it maps as much memory as a set-up frame asks for, and follows any length that a frame claims.
 */
final class FrameGuard {
    /** No frame that a peer needs is shorter than a heartbeat. */
    static final int MIN_DATAGRAM_BYTES = DataHeaderFlyweight.HEADER_LENGTH;

    private static final int DATA_HEADER_BYTES = DataHeaderFlyweight.HEADER_LENGTH;
    private static final int INVALID = -1;

    private final DataHeaderFlyweight data = new DataHeaderFlyweight();
    private final StatusMessageFlyweight status = new StatusMessageFlyweight();
    private boolean opened;
    private int sessionId;
    private int initialTermId;
    private long nextPosition;
    private boolean knowsReceiver;
    private long receiverId;

    /** Whether the datagram opens a stream exactly as another of these transports would. */
    static boolean isOpening(UnsafeBuffer frames, int length) {
        if (length != SetupFlyweight.HEADER_LENGTH || typeOf(frames, length) != HeaderFlyweight.HDR_TYPE_SETUP) {
            return false;
        }
        var setup = new SetupFlyweight(frames);
        return setup.termLength() == TERM_BYTES
                && setup.mtuLength() == MTU_BYTES
                && setup.activeTermId() == setup.initialTermId()
                && setup.termOffset() == 0;
    }

    boolean admits(UnsafeBuffer frames, int length) {
        return switch (typeOf(frames, length)) {
            case HeaderFlyweight.HDR_TYPE_SETUP -> admitsSetup(frames, length);
            case HeaderFlyweight.HDR_TYPE_DATA, HeaderFlyweight.HDR_TYPE_PAD -> admitsData(frames, length);
            case HeaderFlyweight.HDR_TYPE_SM -> admitsStatus(frames, length);
            // Unreliable streams need no others, and a NAK would make this side send on demand.
            default -> false;
        };
    }

    private static int typeOf(UnsafeBuffer frames, int length) {
        boolean readable = length >= HeaderFlyweight.MIN_HEADER_LENGTH
                && length <= MTU_BYTES
                && FrameDescriptor.frameVersion(frames, 0) == HeaderFlyweight.CURRENT_VERSION;
        return readable ? FrameDescriptor.frameType(frames, 0) : INVALID;
    }

    /** A peer gets one stream. */
    private boolean admitsSetup(UnsafeBuffer frames, int length) {
        if (opened || !isOpening(frames, length)) {
            return false;
        }
        var setup = new SetupFlyweight(frames);
        opened = true;
        sessionId = setup.sessionId();
        initialTermId = setup.initialTermId();
        return true;
    }

    /** The driver keeps a record for every receiver id that it sees, so a peer gets one. */
    private boolean admitsStatus(UnsafeBuffer frames, int length) {
        if (length != StatusMessageFlyweight.HEADER_LENGTH) {
            return false;
        }
        status.wrap(frames);
        if (!knowsReceiver) {
            knowsReceiver = true;
            receiverId = status.receiverId();
        }
        return status.receiverId() == receiverId;
    }

    /**
     * Data must move forward, or overlapping frames could pass a payload off as a header. That costs
     * nothing: the driver has already skipped the gap that a late datagram would fill.
     */
    private boolean admitsData(UnsafeBuffer frames, int length) {
        if (!opened || length % FRAME_ALIGNMENT != 0) {
            return false;
        }
        data.wrap(frames);
        int termOffset = data.termOffset();
        long position = (long) (data.termId() - initialTermId) * TERM_BYTES + termOffset;
        int span = DataHeaderFlyweight.isHeartbeat(frames, length) ? 0 : spanOf(frames, length);
        boolean valid = data.sessionId() == sessionId
                && span != INVALID
                && termOffset >= 0
                && termOffset % FRAME_ALIGNMENT == 0
                && termOffset <= TERM_BYTES - Math.max(span, DATA_HEADER_BYTES)
                && position >= nextPosition
                // Flow control keeps a sender closer than this, and one wild position would end the stream.
                && position - nextPosition < TERM_BYTES;
        if (valid) {
            nextPosition = position + span;
        }
        return valid;
    }

    /** How much of the term the frames cover. Padding comes last, and only its header is sent. */
    private static int spanOf(UnsafeBuffer frames, int length) {
        int offset = 0;
        while (offset < length) {
            int frameLength = frames.getInt(offset, LITTLE_ENDIAN);
            boolean padding = FrameDescriptor.isPaddingFrame(frames, offset);
            if (frameLength < DATA_HEADER_BYTES
                    || frameLength > DATA_HEADER_BYTES + Transport.MAX_WRAPPED_BYTES
                    || (padding && offset + DATA_HEADER_BYTES != length)) {
                return INVALID;
            }
            offset += BitUtil.align(frameLength, FRAME_ALIGNMENT);
            if (padding) {
                return offset;
            }
        }
        return offset == length ? offset : INVALID;
    }
}
