package dev.rowlock.net.match;

import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.TransportException;
import org.agrona.DirectBuffer;

/** The transport of a solo match, which is simply a host that nobody can reach. */
final class NoNetwork implements Transport {
    @Override
    public int connect(String address) {
        throw new TransportException("A solo match has no network.");
    }

    @Override
    public void send(int connection, DirectBuffer packet, int offset, int length) {}

    @Override
    public int poll(long nowNanos, Receiver receiver) {
        return 0;
    }

    @Override
    public void disconnect(int connection) {}

    @Override
    public void close() {}
}
