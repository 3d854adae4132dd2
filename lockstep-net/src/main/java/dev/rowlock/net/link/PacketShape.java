package dev.rowlock.net.link;

import dev.rowlock.net.wire.sbe.PacketDecoder;
import java.nio.ByteOrder;
import org.agrona.DirectBuffer;

/** Checks a packet's lengths, which the generated decoder would take on trust. */
final class PacketShape {
    private PacketShape() {}

    static boolean isValid(DirectBuffer buffer, int offset, int length) {
        int end = offset + length;
        int at = offset + PacketDecoder.BLOCK_LENGTH;
        at = skipShortBytes(buffer, at, end, Status.MAX_BYTES);
        at = skipShortBytes(buffer, at, end, Pages.WINDOW / Byte.SIZE);
        int sliceLength = end - at - PacketDecoder.sliceHeaderLength();
        return sliceLength >= 0 && sliceLength == buffer.getShort(at, ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns the offset after a one-byte length and its data, or the end if either is out of bounds. */
    private static int skipShortBytes(DirectBuffer buffer, int at, int end, int maxLength) {
        if (at >= end) {
            return end;
        }
        int length = buffer.getByte(at) & 0xFF;
        return length > maxLength ? end : Math.min(end, at + 1 + length);
    }
}
