package dev.rowlock.net.transport.relay;

import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.identity.IdentityProvider;

/** An identity whose ticket is the bare number, so that a fuzzer can sign as anyone. */
record ClaimedIdentity(long identity) implements IdentityProvider {
    @Override
    public byte[] ticketFor(byte[] challenge) {
        return new byte[] {(byte) identity};
    }

    @Override
    public long verify(byte[] ticket, byte[] challenge) {
        return ticket.length == 0 ? Transport.ANONYMOUS : ticket[0];
    }
}
