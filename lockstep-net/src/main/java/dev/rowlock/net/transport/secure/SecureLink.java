package dev.rowlock.net.transport.secure;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How far one connection of a {@link SecureTransport} has come. Only the polling thread touches it. */
final class SecureLink {
    final int id;
    final Side side;
    final Optional<String> origin;
    final long openedAtNanos;

    /** Null while the worker has it. */
    @Nullable
    Handshake handshake;

    @Nullable
    Session session;

    Optional<String> refusal = Optional.empty();

    /** The last handshake message sent, and the one that it answered. */
    byte[] sent = {};

    byte[] answered = {};
    long sentAtNanos;

    /** Whether the transport's owner knows of it, and so will disconnect it. */
    boolean isKnown;

    SecureLink(int id, Side side, Optional<String> origin, long openedAtNanos) {
        this.id = id;
        this.side = side;
        this.origin = origin;
        this.openedAtNanos = openedAtNanos;
        isKnown = side == Side.CALLER;
    }

    boolean isStranger() {
        return !isKnown && session == null;
    }

    boolean awaitsAnswer() {
        return side == Side.CALLER && session == null && refusal.isEmpty();
    }
}
