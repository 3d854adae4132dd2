package dev.rowlock.net.transport.secure;

import static java.nio.charset.StandardCharsets.US_ASCII;

import org.bouncycastle.crypto.CryptoException;
import org.jspecify.annotations.Nullable;

/** One side of the exchange that {@link Messages} shows. It is slow, so it runs off the network thread. */
abstract class Handshake {
    /** The message to send until the next step. */
    byte[] reply = {};

    /** Set once both sides have the keys. */
    @Nullable
    Session session;

    /** Set once this side's call has been turned down. */
    @Nullable
    Refusal refusal;

    /**
     * Takes a message from the other side, and returns whether there is a new {@link #reply}. One that is
     * out of turn or does not check out changes nothing.
     */
    final boolean take(byte[] message, long nowNanos) {
        try {
            return step(message, nowNanos);
        } catch (CryptoException e) {
            return false;
        }
    }

    abstract boolean step(byte[] message, long nowNanos) throws CryptoException;

    final boolean replyWith(byte[] message) {
        reply = message;
        return true;
    }

    /** What a side's ticket must be for: all that was said before it, which no other handshake shares. */
    static byte[] challenge(Side prover, byte[] transcript) {
        return Messages.hash(("rowlock link " + prover).getBytes(US_ASCII), transcript);
    }
}
