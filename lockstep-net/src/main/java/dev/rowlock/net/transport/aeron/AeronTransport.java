package dev.rowlock.net.transport.aeron;

import dev.rowlock.net.transport.JvmFlags;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.TransportException;
import java.net.InetSocketAddress;
import org.agrona.DirectBuffer;
import org.agrona.collections.IntHashSet;
import org.jspecify.annotations.Nullable;

/**
 * The real network. Each instance runs its own Aeron driver on its own thread, so there is nothing
 * to start by hand, and connections stay up while the game is too busy to poll.
 *
 * <p>Packets are never resent, and one that is overtaken on the way is dropped. A connection that
 * has ended stays ended: dial again for a new one.
 */
public final class AeronTransport implements Transport {
    private final Limits limits;
    private final @Nullable InetSocketAddress address;
    private final NetworkThread network;
    private final IntHashSet open;
    private final Mailbox.Handler deliver = this::deliver;
    private Receiver receiver = (connection, packet, offset, length) -> {};
    private int delivered;
    private boolean closed;

    private AeronTransport(@Nullable Port listener, Limits limits) {
        this.limits = limits;
        address = listener == null ? null : listener.address();
        open = new IntHashSet(4 * limits.connections());
        network = NetworkThread.start(listener, limits);
    }

    /**
     * A host's transport, which takes every joiner on one UDP port. Port 0 picks a free one. Links
     * are neither authenticated nor encrypted, so only a loopback address is allowed.
     *
     * @throws TransportException if the port is in use or the address is not loopback
     */
    public static AeronTransport listen(InetSocketAddress address) {
        return listen(address, Limits.DEFAULT);
    }

    static AeronTransport listen(InetSocketAddress address, Limits limits) {
        JvmFlags.require();
        return new AeronTransport(Port.listen(address), limits);
    }

    /** A joiner's transport, which takes no incoming connection and opens no port until it dials. */
    public static AeronTransport dialOnly() {
        JvmFlags.require();
        return new AeronTransport(null, Limits.DEFAULT);
    }

    /**
     * Where this transport listens, with the port that it really has.
     *
     * @throws IllegalStateException if it only dials
     */
    public InetSocketAddress address() {
        if (address == null) {
            throw new IllegalStateException("This transport only dials, so it has no address.");
        }
        return address;
    }

    /**
     * Dials {@code name:port}, {@code 127.0.0.1:port} or {@code [::1]:port}, and keeps trying until
     * the host answers or the connection is disconnected. Looking up a name can block.
     */
    @Override
    public int connect(String address) {
        if (closed) {
            throw new IllegalStateException("This transport is closed.");
        }
        if (open.size() >= limits.connections()) {
            throw new TransportException(
                    "All " + limits.connections() + " connections are in use; disconnect one and try again.");
        }
        InetSocketAddress host = Addresses.resolve(address);
        int connection = network.dial(Port.toReach(host), host);
        open.add(connection);
        return connection;
    }

    @Override
    public void send(int connection, DirectBuffer packet, int offset, int length) {
        Transport.checkLength(length);
        if (open.contains(connection)) {
            network.send(connection, packet, offset, length);
        }
    }

    @Override
    public int poll(long nowNanos, Receiver receiver) {
        this.receiver = receiver;
        delivered = 0;
        network.readArrivals(deliver);
        return delivered;
    }

    @Override
    public void disconnect(int connection) {
        if (open.remove(connection)) {
            network.hangUp(connection);
        }
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            open.clear();
            network.stop();
        }
    }

    private void deliver(Mailbox.Kind kind, int connection, DirectBuffer packet, int offset, int length) {
        if (kind == Mailbox.Kind.OPEN && !closed) {
            open.add(connection);
        }
        if (open.contains(connection)) {
            delivered++;
            receiver.onPacket(connection, packet, offset, length);
        }
    }
}
