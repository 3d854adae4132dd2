package dev.rowlock.net.transport.aeron;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.agrona.CloseHelper;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The network thread's connections. A datagram reaches only the connection whose port and remote
 * address it matches, so no peer can speak for another by knowing its Aeron session id.
 */
final class Switchboard implements AutoCloseable {
    private final EmbeddedDriver driver;
    private final @Nullable Port listener;
    private final Limits limits;
    private final Admission admission;
    private final Mailbox toGame;
    private final IntSupplier newId;
    private final List<Port> ports = new ArrayList<>();
    private final List<Connection> connections = new ArrayList<>();

    /** Larger than any valid datagram, so that one cut short to fit is never taken for valid. */
    private final ByteBuffer datagram = ByteBuffer.allocateDirect(2 * EmbeddedDriver.MTU_BYTES);

    private final UnsafeBuffer frames = new UnsafeBuffer(datagram);

    Switchboard(EmbeddedDriver driver, @Nullable Port listener, Limits limits, Mailbox toGame, IntSupplier newId) {
        this.driver = driver;
        this.listener = listener;
        this.limits = limits;
        this.toGame = toGame;
        this.newId = newId;
        admission = new Admission(limits, System.nanoTime());
        if (listener != null) {
            ports.add(listener);
        }
    }

    void dial(int id, Port port, InetSocketAddress host) {
        connections.add(Connection.dial(id, new Route(port, host), driver, toGame));
        ports.add(port);
    }

    void send(int id, DirectBuffer packet, int offset, int length) {
        Connection connection = find(id);
        if (connection != null) {
            connection.send(packet, offset, length);
        }
    }

    void hangUp(int id, long nowNanos) {
        Connection connection = find(id);
        if (connection != null) {
            connection.hangUp(nowNanos);
        }
    }

    /** Does a little of everything that is waiting, and returns 0 if nothing was. */
    int turn(long nowNanos) throws IOException {
        int work = 0;
        for (int i = 0; i < ports.size(); i++) {
            work += receive(ports.get(i), nowNanos);
        }
        work += driver.turn();
        for (int i = connections.size() - 1; i >= 0; i--) {
            work += connections.get(i).turn(nowNanos);
            if (connections.get(i).route().isFreed()) {
                release(connections.remove(i).route().port());
            }
        }
        return work;
    }

    @Override
    public void close() {
        CloseHelper.quietCloseAll(ports);
        driver.close();
    }

    private int receive(Port port, long nowNanos) throws IOException {
        InetSocketAddress source = port.receive(datagram);
        if (source == null) {
            return 0;
        }
        int length = datagram.position();
        try {
            Connection connection = find(port, source);
            if (connection == null && port.equals(listener) && FrameGuard.isOpening(frames, length)) {
                connection = accept(port, source, nowNanos);
            }
            if (connection != null) {
                connection.route().receive(frames, length);
            }
        } catch (RuntimeException e) {
            // One peer's datagram, or no memory for one more joiner, must not end the match.
            EmbeddedDriver.logSurvivable(e);
        }
        return 1;
    }

    private @Nullable Connection accept(Port port, InetSocketAddress joiner, long nowNanos) {
        if (!admission.tryAdmit(connections.size(), nowNanos)) {
            return null;
        }
        long deadlineNanos = nowNanos + limits.firstPacketTimeout().toNanos();
        var connection = Connection.accept(newId.getAsInt(), new Route(port, joiner), driver, toGame, deadlineNanos);
        connections.add(connection);
        return connection;
    }

    private void release(Port port) {
        if (!port.equals(listener)) {
            ports.remove(port);
            port.close();
        }
    }

    private @Nullable Connection find(int id) {
        for (int i = 0; i < connections.size(); i++) {
            if (connections.get(i).id() == id) {
                return connections.get(i);
            }
        }
        return null;
    }

    private @Nullable Connection find(Port port, InetSocketAddress source) {
        for (int i = 0; i < connections.size(); i++) {
            if (connections.get(i).route().joins(port, source)) {
                return connections.get(i);
            }
        }
        return null;
    }
}
