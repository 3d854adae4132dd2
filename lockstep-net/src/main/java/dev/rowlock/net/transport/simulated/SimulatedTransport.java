package dev.rowlock.net.transport.simulated;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.TransportException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.agrona.DirectBuffer;

/** A node's connections, and the two directions of its link. Both lines run on true time. */
final class SimulatedTransport implements Transport {
    final Tally sent = new Tally();
    final Tally lost = new Tally();

    private final SimulatedNetwork network;
    private final String address;
    private final DelayLine uplink;
    private final DelayLine downlink;
    private final List<FarEnd> farEnds = new ArrayList<>();
    private final BitSet open = new BitSet();
    private final Receiver forward = this::forward;
    private final Receiver deliver = this::deliver;
    private Receiver receiver = (connection, packet, offset, length) -> {};
    private long identity;
    private int delivered;
    private long forwardingAtNanos;
    private long cutUntilNanos;
    private boolean closed;

    SimulatedTransport(SimulatedNetwork network, String address, long uplinkSeed, long downlinkSeed) {
        this.address = address;
        identity = UUID.nameUUIDFromBytes(address.getBytes(UTF_8)).getLeastSignificantBits();
        this.network = network;
        uplink = new DelayLine(uplinkSeed);
        downlink = new DelayLine(downlinkSeed);
    }

    @Override
    public int connect(String address) {
        SimulatedNode node = network.find(address);
        if (node == null || node.endpoint() == this) {
            throw new TransportException("No other node has the address " + address + "; check its spelling.");
        }
        SimulatedTransport other = node.endpoint();
        int connection = add(new FarEnd(other, other.farEnds.size()));
        other.add(new FarEnd(this, connection));
        return connection;
    }

    @Override
    public void send(int connection, DirectBuffer packet, int offset, int length) {
        Transport.checkLength(length, MAX_WRAPPED_BYTES);
        if (isOpen(connection)) {
            sent.count(length);
            if (!enter(uplink, network.elapsedNanos(), connection, packet, offset, length)) {
                lost.count(length);
            }
        }
    }

    @Override
    public int poll(long nowNanos, Receiver receiver) {
        this.receiver = receiver;
        delivered = 0;
        downlink.release(network.elapsedNanos(), deliver);
        return delivered;
    }

    @Override
    public void disconnect(int connection) {
        if (isOpen(connection)) {
            open.clear(connection);
        }
    }

    @Override
    public long identity() {
        return identity;
    }

    @Override
    public long identityOf(int connection) {
        return farEnds.get(connection).transport().identity;
    }

    @Override
    public Optional<String> addressOf(int connection) {
        return Optional.of(farEnds.get(connection).transport().address);
    }

    @Override
    public void close() {
        closed = true;
    }

    void setIdentity(long identity) {
        this.identity = identity;
    }

    void setConditions(LinkConditions conditions) {
        uplink.setConditions(conditions);
        downlink.setConditions(conditions);
    }

    void cutUntil(long timeNanos) {
        cutUntilNanos = Math.max(cutUntilNanos, timeNanos);
    }

    /** Moves the packets that have crossed this link onto their receivers', each at its own time. */
    void forwardPackets() {
        while (uplink.nextDueNanos() <= network.elapsedNanos()) {
            forwardingAtNanos = uplink.nextDueNanos();
            uplink.release(forwardingAtNanos, forward);
        }
    }

    private void forward(int connection, DirectBuffer packet, int offset, int length) {
        FarEnd end = farEnds.get(connection);
        SimulatedTransport other = end.transport();
        if (other.isOpen(end.connection())
                && !other.enter(other.downlink, forwardingAtNanos, end.connection(), packet, offset, length)) {
            lost.count(length);
        }
    }

    private boolean enter(DelayLine line, long timeNanos, int connection, DirectBuffer packet, int offset, int length) {
        return timeNanos >= cutUntilNanos && line.offer(timeNanos, connection, packet, offset, length);
    }

    private void deliver(int connection, DirectBuffer packet, int offset, int length) {
        if (isOpen(connection)) {
            delivered++;
            receiver.onPacket(connection, packet, offset, length);
        }
    }

    private int add(FarEnd end) {
        int connection = farEnds.size();
        farEnds.add(end);
        open.set(connection);
        return connection;
    }

    private boolean isOpen(int connection) {
        return !closed && connection >= 0 && open.get(connection);
    }

    /** The other side of a connection, and its id there. */
    private record FarEnd(SimulatedTransport transport, int connection) {}

    static final class Tally {
        long packets;
        long bytes;

        void count(int length) {
            packets++;
            bytes += length;
        }
    }
}
