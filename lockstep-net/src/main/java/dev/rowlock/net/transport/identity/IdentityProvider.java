package dev.rowlock.net.transport.identity;

/**
 * Proves who this player is, and checks the others' proofs. Implement it to use a store's accounts in
 * place of {@link KeyPairIdentity}; every peer and the relay must use the same kind. Any thread may call it.
 */
public interface IdentityProvider extends TicketVerifier, AutoCloseable {
    /** The longest ticket that fits in a handshake. */
    int MAX_TICKET_BYTES = 768;

    /** The number that {@link #verify} gives for this player's tickets. It is never zero. */
    long identity();

    /** A proof that is good for this challenge alone. It travels unencrypted, so it must hold no secret. */
    byte[] ticketFor(byte[] challenge);

    /** Lets another process be this player. */
    @Override
    default void close() {}
}
