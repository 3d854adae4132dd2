package dev.rowlock.net.transport.identity;

/** Tells who made a ticket. Tickets come from strangers, and any thread may ask. */
@FunctionalInterface
public interface TicketVerifier {
    /** The identity that made the ticket for this very challenge, or {@code Transport.ANONYMOUS} if none did. */
    long verify(byte[] ticket, byte[] challenge);
}
