package dev.rowlock.net.transport.aeron;

import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.TransportException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.Set;
import org.agrona.DirectBuffer;
import org.agrona.collections.Int2ObjectHashMap;

/**
 * The real network. Each instance runs its own Aeron driver on its own thread, so there is nothing
 * to start by hand, and connections stay up while the game is too busy to poll.
 *
 * <p>Packets are never resent, and one that is overtaken on the way is dropped. A connection that
 * has ended stays ended: dial again for a new one.
 */
public final class AeronTransport implements Transport {
    private final InetSocketAddress address;
    private final long identity;
    private final NetworkThread network;
    private final Int2ObjectHashMap<FarEnd> open = new Int2ObjectHashMap<>();
    private final Mailbox.Handler deliver = this::deliver;
    private Receiver receiver = (connection, packet, offset, length) -> {};
    private int delivered;
    private boolean closed;

    /** What the network thread has told of a connection. */
    private record FarEnd(long identity, Optional<String> address, Optional<String> refusal) {
        static final FarEnd UNKNOWN = new FarEnd(ANONYMOUS, Optional.empty(), Optional.empty());
    }

    private AeronTransport(Switchboard switchboard, Transport stack) {
        address = switchboard.address();
        identity = stack.identity();
        network = NetworkThread.start(switchboard, stack);
    }

    /**
     * A bare transport, which dials and answers on one UDP port. Port 0 picks a free one. Its links
     * are neither authenticated nor encrypted, so only a loopback address is allowed.
     *
     * @throws TransportException if the port is in use or the address is not loopback
     */
    public static AeronTransport listen(InetSocketAddress address) {
        return listen(address, Limits.DEFAULT);
    }

    static AeronTransport listen(InetSocketAddress address, Limits limits) {
        if (address.isUnresolved() || !address.getAddress().isLoopbackAddress()) {
            throw new TransportException("Cannot listen on " + address.getHostString()
                    + ", because anyone who reached it could join; use a loopback address such as 127.0.0.1.");
        }
        Switchboard switchboard = Switchboard.listen(address, limits);
        return new AeronTransport(switchboard, switchboard);
    }

    /** A bare transport on a free port of this machine's loopback address. */
    public static AeronTransport onLoopback() {
        return listen(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    }

    /**
     * Takes over a stack of transports that ends in {@code switchboard}, and runs all of it on the
     * network thread, where it may allocate and take its time.
     */
    public static AeronTransport running(Transport stack, Switchboard switchboard) {
        return new AeronTransport(switchboard, stack);
    }

    /** Where this transport listens, with the port that it really has. */
    public InetSocketAddress address() {
        return address;
    }

    /**
     * Dials {@code name:port}, {@code 127.0.0.1:port} or {@code [::1]:port}, and keeps trying until
     * the other side answers or the connection is disconnected. Looking up a name can block.
     */
    @Override
    public int connect(String address) {
        if (closed) {
            throw new IllegalStateException("This transport is closed.");
        }
        int connection = network.connect(address);
        open.put(connection, FarEnd.UNKNOWN);
        return connection;
    }

    @Override
    public void send(int connection, DirectBuffer packet, int offset, int length) {
        Transport.checkLength(length, MAX_PACKET_BYTES);
        if (open.containsKey(connection)) {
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
        if (open.remove(connection) != null) {
            network.hangUp(connection);
        }
    }

    @Override
    public long identity() {
        return identity;
    }

    @Override
    public long identityOf(int connection) {
        return farEnd(connection).identity();
    }

    @Override
    public Optional<String> addressOf(int connection) {
        return farEnd(connection).address();
    }

    @Override
    public Optional<String> refusal(int connection) {
        return farEnd(connection).refusal();
    }

    @Override
    public void setRoster(Set<Long> identities, boolean hosting) {
        if (!closed) {
            network.setRoster(Set.copyOf(identities), hosting);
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

    private FarEnd farEnd(int connection) {
        return open.getOrDefault(connection, FarEnd.UNKNOWN);
    }

    private void deliver(Mailbox.Kind kind, int connection, DirectBuffer body, int offset, int length) {
        if (closed || (kind != Mailbox.Kind.CALL && !open.containsKey(connection))) {
            return;
        }
        switch (kind) {
            case PACKET -> {
                delivered++;
                receiver.onPacket(connection, body, offset, length);
            }
            case CALL, ANSWER -> {
                Optional<String> reach = Optional.of(body.getStringUtf8(offset + Long.BYTES));
                open.put(
                        connection,
                        new FarEnd(body.getLong(offset), reach.filter(text -> !text.isEmpty()), Optional.empty()));
            }
            case REFUSAL -> {
                FarEnd known = farEnd(connection);
                open.put(
                        connection,
                        new FarEnd(known.identity(), known.address(), Optional.of(body.getStringUtf8(offset))));
            }
            default -> throw new IllegalArgumentException(kind + " is for the network thread.");
        }
    }
}
