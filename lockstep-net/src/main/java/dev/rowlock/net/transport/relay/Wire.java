package dev.rowlock.net.transport.relay;

import dev.rowlock.net.transport.Transport;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.agrona.concurrent.UnsafeBuffer;

/**
 * What peers and the relay send each other. The first byte is the kind, and numbers are big-endian.
 *
 * <pre>
 * DIRECT     payload                                   between peers, with no relay
 * CALL       slot(1) channel(2) identity(8) payload    from a caller, until it is answered
 * FORTH      slot(1) channel(2) payload                from a caller, after that
 * BACK       slot(1) channel(2) payload                from an answerer
 * PING                                                 to the relay, which answers CHALLENGE or ADMITTED
 * CHALLENGE  version(1) nonce(16)                      to a peer that is in no room
 * ENTER      see Entry
 * ADMITTED   revision(4)                               of the last entry taken
 * REFUSED    reason(1) nonce(16)
 * LEAVE      nonce(16)
 * </pre>
 *
 * A slot and an identity name the receiver on the way to the relay, and the sender on the way from it.
 */
final class Wire {
    static final byte VERSION = 1;

    static final byte DIRECT = 0;
    static final byte CALL = 1;
    static final byte FORTH = 2;
    static final byte BACK = 3;
    static final byte PING = 4;
    static final byte CHALLENGE = 5;
    static final byte ENTER = 6;
    static final byte ADMITTED = 7;
    static final byte REFUSED = 8;
    static final byte LEAVE = 9;

    static final ByteOrder ORDER = ByteOrder.BIG_ENDIAN;
    static final int SLOT_OFFSET = 1;
    static final int CHANNEL_OFFSET = 2;
    static final int IDENTITY_OFFSET = 4;
    static final int NONCE_BYTES = 16;
    static final int CHALLENGE_BYTES = 2 + NONCE_BYTES;

    /** The identity to call for whoever hosts the room now. */
    static final long THE_HOST = Transport.ANONYMOUS;

    private Wire() {}

    static boolean isRelayed(byte kind) {
        return kind == CALL || kind == FORTH || kind == BACK;
    }

    static int headerBytesOf(byte kind) {
        return switch (kind) {
            case CALL -> IDENTITY_OFFSET + Long.BYTES;
            case FORTH, BACK -> IDENTITY_OFFSET;
            default -> 1;
        };
    }

    static ByteBuffer message(byte kind) {
        return ByteBuffer.allocate(Transport.MAX_WRAPPED_BYTES).put(kind);
    }

    static void send(Transport transport, int connection, ByteBuffer message) {
        transport.send(connection, new UnsafeBuffer(message), 0, message.position());
    }
}
