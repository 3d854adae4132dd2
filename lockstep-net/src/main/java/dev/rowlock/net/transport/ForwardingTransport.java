package dev.rowlock.net.transport;

import java.util.Optional;
import java.util.Set;
import org.agrona.DirectBuffer;

/** Passes every call to another transport. Extend it to change only some. */
public abstract class ForwardingTransport implements Transport {
    /** The transport underneath, which closes with this one. */
    protected final Transport inner;

    /** Takes over {@code inner}. */
    protected ForwardingTransport(Transport inner) {
        this.inner = inner;
    }

    @Override
    public int connect(String address) {
        return inner.connect(address);
    }

    @Override
    public void send(int connection, DirectBuffer packet, int offset, int length) {
        inner.send(connection, packet, offset, length);
    }

    @Override
    public int poll(long nowNanos, Receiver receiver) {
        return inner.poll(nowNanos, receiver);
    }

    @Override
    public void disconnect(int connection) {
        inner.disconnect(connection);
    }

    @Override
    public long identity() {
        return inner.identity();
    }

    @Override
    public long identityOf(int connection) {
        return inner.identityOf(connection);
    }

    @Override
    public Optional<String> addressOf(int connection) {
        return inner.addressOf(connection);
    }

    @Override
    public Optional<String> refusal(int connection) {
        return inner.refusal(connection);
    }

    @Override
    public Optional<String> findHostElsewhere() {
        return inner.findHostElsewhere();
    }

    @Override
    public Optional<String> outage() {
        return inner.outage();
    }

    @Override
    public void setRoster(Set<Long> identities, boolean hosting) {
        inner.setRoster(identities, hosting);
    }

    @Override
    public void close() {
        inner.close();
    }
}
