package dev.rowlock.net.transport.aeron;

import dev.rowlock.net.transport.Addresses;
import dev.rowlock.net.transport.JvmFlags;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.transport.rate.TokenBucket;
import dev.rowlock.sim.file.Draft;
import io.aeron.exceptions.RegistrationException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.agrona.DirectBuffer;
import org.agrona.collections.Int2ObjectHashMap;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Aeron connections through one UDP port, with no thread: the bottom of a stack of transports. Its
 * owner calls {@link #poll} and {@link #idle} in a loop, and may allocate. It takes calls from anyone
 * and encrypts nothing, so a game wants {@code Room} or {@link AeronTransport} instead.
 *
 * <p>A datagram reaches only the connection whose stream and remote address it matches, so no peer
 * can speak for another by knowing its Aeron ids.
 */
public final class Switchboard implements Transport {
    private static final Receiver DISCARD = (connection, packet, offset, length) -> {};
    private static final int DATAGRAMS_PER_TURN = 64;

    /** Aeron's timers, of which the shortest is 100 ms, need a turn even when nothing happens. */
    private static final long MAX_SLEEP_MS = 20;

    /** The driver takes a few turns to skip a lost packet, and reports no work for them. */
    private static final int IDLE_TURNS_BEFORE_SLEEP = 4;

    private static final long MAX_FLUSH_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final Port port;
    private final EmbeddedDriver driver;
    private final Limits limits;
    private final TokenBucket setups;
    private final List<Connection> connections = new ArrayList<>();
    private final Int2ObjectHashMap<Connection> byId = new Int2ObjectHashMap<>();
    private final Int2ObjectHashMap<Connection> byInboundStream = new Int2ObjectHashMap<>();

    /** Larger than any valid datagram, so that one cut short to fit is never taken for valid. */
    private final ByteBuffer datagram = ByteBuffer.allocateDirect(2 * EmbeddedDriver.MTU_BYTES);

    private final UnsafeBuffer frames = new UnsafeBuffer(datagram);
    private int nextId;
    private int idleTurns;
    private boolean closed;

    private Switchboard(InetSocketAddress address, Limits limits) {
        this.limits = limits;
        setups = new TokenBucket(limits.setupsPerSecond(), Duration.ofSeconds(1).dividedBy(limits.setupsPerSecond()));
        port = Port.bind(address);
        try {
            driver = new EmbeddedDriver(limits.connections());
        } catch (IOException | RuntimeException e) {
            port.close();
            throw new TransportException(
                    "Cannot start networking (" + Draft.reason(e) + "); check that " + DriverDirectory.PARENT
                            + " is writable and has 20 MB free.",
                    e);
        }
    }

    /**
     * Opens the port from which this peer both dials and answers. Port 0 picks a free one.
     *
     * @throws TransportException if the port is in use, or the driver cannot start
     */
    public static Switchboard listen(InetSocketAddress address, Limits limits) {
        JvmFlags.require();
        return new Switchboard(address, limits);
    }

    /** Where this switchboard listens, with the port that it really has. */
    public InetSocketAddress address() {
        return port.address();
    }

    /** Keeps trying until the other side answers or the connection is disconnected. Looking up a name can block. */
    @Override
    public int connect(String address) {
        InetSocketAddress remote = Addresses.resolve(address);
        port.checkReaches(remote);
        if (isFull()) {
            throw new TransportException(
                    "All " + limits.connections() + " connections are in use; disconnect one and try again.");
        }
        Route route;
        do {
            route = Route.dialling(port, remote);
        } while (byInboundStream.containsKey(route.inboundStream()));
        try {
            return open(route).id();
        } catch (RegistrationException e) {
            throw new TransportException(
                    "Cannot open a connection; check that " + DriverDirectory.PARENT + " has room.", e);
        }
    }

    @Override
    public void send(int connection, DirectBuffer packet, int offset, int length) {
        Transport.checkLength(length, MAX_WRAPPED_BYTES);
        Connection open = byId.get(connection);
        if (open != null) {
            open.send(packet, offset, length);
            idleTurns = 0;
        }
    }

    /**
     * Does a little of everything that is waiting. The driver sends one datagram a connection each time. An exception
     * from the receiver costs that packet and goes no further: Aeron catches it, and it is logged at debug level.
     */
    @Override
    public int poll(long nowNanos, Receiver receiver) {
        int work = receive(nowNanos) + driver.turn();
        int packets = 0;
        for (int i = connections.size() - 1; i >= 0; i--) {
            packets += connections.get(i).turn(nowNanos, receiver);
            if (connections.get(i).route().isFreed()) {
                Connection freed = connections.remove(i);
                byId.remove(freed.id());
                byInboundStream.remove(freed.route().inboundStream());
            }
        }
        idleTurns = work + packets == 0 ? idleTurns + 1 : 0;
        return packets;
    }

    /** If the last few polls found nothing to do, sleeps until a datagram or {@link #wake} comes, or a timer is due. */
    public void idle() {
        if (idleTurns >= IDLE_TURNS_BEFORE_SLEEP) {
            port.awaitDatagram(MAX_SLEEP_MS);
            idleTurns = 0;
        }
    }

    /** Ends the present sleep in {@link #idle}, or else the next. Any thread may call this. */
    public void wake() {
        port.wake();
    }

    @Override
    public void disconnect(int connection) {
        Connection open = byId.remove(connection);
        if (open != null) {
            open.hangUp(System.nanoTime());
        }
    }

    /** The address from which the other side's datagrams come, which is also where it listens. */
    @Override
    public Optional<String> addressOf(int connection) {
        return Optional.ofNullable(byId.get(connection))
                .map(open -> Addresses.format(open.route().remote()));
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (port;
                driver) {
            // With a deadline, so that a flood of datagrams cannot keep it from closing.
            long startNanos = System.nanoTime();
            while (idleTurns < IDLE_TURNS_BEFORE_SLEEP && System.nanoTime() - startNanos < MAX_FLUSH_NANOS) {
                poll(System.nanoTime(), DISCARD);
            }
        }
    }

    private int receive(long nowNanos) {
        int count = 0;
        InetSocketAddress source;
        while (count < DATAGRAMS_PER_TURN && (source = port.receive(datagram)) != null) {
            count++;
            try {
                dispatch(source, datagram.position(), nowNanos);
            } catch (RuntimeException e) {
                // One peer's datagram, or no memory for one more joiner, must not end the match.
                EmbeddedDriver.logSurvivable(e);
            }
        }
        return count;
    }

    private void dispatch(InetSocketAddress source, int length, long nowNanos) {
        if (length < FrameGuard.MIN_DATAGRAM_BYTES) {
            return;
        }
        int stream = Route.inboundStreamOf(frames);
        Connection connection = byInboundStream.get(stream);
        if (connection == null && Route.isCall(stream) && FrameGuard.isOpening(frames, length)) {
            connection = answer(source, stream, nowNanos);
        }
        if (connection != null && connection.route().remote().equals(source)) {
            connection.route().receive(frames, length);
        }
    }

    private @Nullable Connection answer(InetSocketAddress caller, int stream, long nowNanos) {
        long fromSameAddress = connections.stream()
                .filter(other -> other.route().wasDialledFrom(caller.getAddress()))
                .count();
        if (fromSameAddress >= limits.connectionsPerAddress() || isFull() || !setups.tryTake(nowNanos)) {
            return null;
        }
        Connection connection = open(new Route(port, caller, stream));
        connection.requirePacketBy(nowNanos + limits.firstPacketTimeout().toNanos());
        return connection;
    }

    private boolean isFull() {
        return connections.size() >= limits.connections();
    }

    private Connection open(Route route) {
        var connection = new Connection(nextId++, route, driver);
        connections.add(connection);
        byId.put(connection.id(), connection);
        byInboundStream.put(route.inboundStream(), connection);
        idleTurns = 0;
        return connection;
    }
}
