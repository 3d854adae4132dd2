package dev.rowlock.net.transport.secure;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.bouncycastle.util.Arrays;

/**
 * The handshake's messages. Each starts with a negative byte, and a sealed packet never does.
 *
 * <pre>
 * caller                                          answerer
 *   HELLO    version, round 1               -->
 *                                           <--   OFFER    round 1, round 2
 *   PROOF    round 2, round 3, ticket       -->
 *                                           <--   WELCOME  sealed ticket
 *                                      or   <--   REFUSAL  reason, hash of the refused message
 * </pre>
 */
final class Messages {
    static final byte VERSION = 1;

    static final byte HELLO = -1;
    static final byte OFFER = -2;
    static final byte PROOF = -3;
    static final byte WELCOME = -4;
    static final byte REFUSAL = -5;

    private Messages() {}

    static byte[] of(byte kind, byte[]... fields) {
        return Arrays.prepend(Arrays.concatenate(fields), kind);
    }

    static ByteBuffer fieldsOf(byte[] message) {
        return ByteBuffer.wrap(message, 1, message.length - 1);
    }

    static byte[] take(ByteBuffer fields, int length) {
        var field = new byte[length];
        fields.get(field);
        return field;
    }

    static byte[] hash(byte[]... parts) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(Arrays.concatenate(parts));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256.", e);
        }
    }
}
