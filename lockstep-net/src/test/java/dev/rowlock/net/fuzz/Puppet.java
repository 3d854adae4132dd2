package dev.rowlock.net.fuzz;

import dev.rowlock.net.fuzz.Script.Step;
import dev.rowlock.net.transport.Transport;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.Queue;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** A transport with no network: a test says what arrives, and is shown what is sent. */
public final class Puppet implements Transport {
    private final long identity;
    private final Receiver onSend;
    private final Queue<Step> arrivals = new ArrayDeque<>();
    private final BitSet closed = new BitSet();
    private int connections;

    public Puppet(long identity, Receiver onSend) {
        this.identity = identity;
        this.onSend = onSend;
    }

    /** The identity of whoever is on a connection. The fourth after each is the same player again. */
    public static long identityOn(int connection) {
        return 100L + connection % 4;
    }

    /** The number of connections so far, closed ones included. */
    public int connections() {
        return connections;
    }

    public void arrive(int connection, byte[] packet) {
        connections = Math.max(connections, connection + 1);
        arrivals.add(new Step(connection, Arrays.copyOf(packet, Math.min(packet.length, MAX_WRAPPED_BYTES))));
    }

    @Override
    public int connect(String address) {
        return connections++;
    }

    @Override
    public void send(int connection, DirectBuffer packet, int offset, int length) {
        Transport.checkLength(length, MAX_WRAPPED_BYTES);
        onSend.onPacket(connection, packet, offset, length);
    }

    @Override
    public int poll(long nowNanos, Receiver receiver) {
        int count = 0;
        for (Step next = arrivals.poll(); next != null; next = arrivals.poll()) {
            if (!closed.get(next.code())) {
                receiver.onPacket(next.code(), new UnsafeBuffer(next.body()), 0, next.body().length);
                count++;
            }
        }
        return count;
    }

    @Override
    public void disconnect(int connection) {
        if (connection >= 0) {
            closed.set(connection);
        }
    }

    @Override
    public long identity() {
        return identity;
    }

    @Override
    public long identityOf(int connection) {
        return identityOn(connection);
    }

    @Override
    public Optional<String> addressOf(int connection) {
        return Optional.of("peer" + connection % 4 + ":1");
    }

    @Override
    public void close() {}
}
