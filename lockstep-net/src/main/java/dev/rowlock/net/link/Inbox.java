package dev.rowlock.net.link;

import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.MalformedException;
import org.agrona.concurrent.UnsafeBuffer;

/**
 * The messages that have arrived on a link, in order. Each is a varint length, then that many bytes, of
 * which the first is its type. A message stays current until it is removed, so a reader that cannot use
 * it yet simply leaves it, and the sender is held back in turn.
 */
public final class Inbox {
    private final ReceiveStream stream;
    private final byte[] bytes = new byte[Link.MAX_MESSAGE_BYTES + 1];
    private final UnsafeBuffer buffer = new UnsafeBuffer(bytes);
    private final ByteReader reader = new ByteReader();
    private int currentLength;

    Inbox(ReceiveStream stream) {
        this.stream = stream;
    }

    /**
     * Whether there is a current message, taking the next from the stream if need be.
     *
     * @throws MalformedException if the stream announces an impossible length
     */
    public boolean hasMessage() {
        if (currentLength > 0) {
            return true;
        }
        int prefixLength = peekLengthPrefix();
        if (prefixLength == 0) {
            return false;
        }
        int length = reader.wrap(buffer, 0, prefixLength).getVarint();
        if (length < 1 || length > bytes.length) {
            throw new MalformedException("a message of " + Integer.toUnsignedString(length) + " bytes");
        }
        if (stream.available() < prefixLength + length) {
            return false;
        }
        stream.read(bytes, prefixLength);
        stream.read(bytes, length);
        currentLength = length;
        return true;
    }

    /** The current message's type. */
    public int type() {
        return bytes[0] & 0xFF;
    }

    /** Reads the current message from just after its type. */
    public ByteReader body() {
        return reader.wrap(buffer, 1, currentLength - 1);
    }

    /** Moves on from the current message. */
    public void remove() {
        currentLength = 0;
    }

    /** Copies the varint that comes next into the buffer, and returns its length, or 0 if it is not all here. */
    private int peekLengthPrefix() {
        for (int i = 0; i < stream.available(); i++) {
            bytes[i] = stream.peek(i);
            if (bytes[i] >= 0 || i == ByteWriter.MAX_VARINT_BYTES) {
                return i + 1;
            }
        }
        return 0;
    }
}
