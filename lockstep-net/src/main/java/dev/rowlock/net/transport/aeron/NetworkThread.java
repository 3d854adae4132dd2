package dev.rowlock.net.transport.aeron;

import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.transport.aeron.Mailbox.Kind;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.Selector;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.agrona.CloseHelper;
import org.agrona.DirectBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Switchboard} on a thread of its own, which sleeps until a datagram or the game wakes
 * it. The package-private methods are for the game thread.
 */
final class NetworkThread {
    /** Aeron's timers, of which the shortest is 100 ms, need a turn even when nothing happens. */
    private static final long MAX_SLEEP_MS = 20;

    /** The driver takes a few turns to skip a lost packet, and reports no work for them. */
    private static final int IDLE_TURNS_BEFORE_SLEEP = 4;

    private static final long MAX_FLUSH_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final Mailbox fromGame = new Mailbox();
    private final Mailbox toGame = new Mailbox();
    private final Queue<Dial> dials = new ConcurrentLinkedQueue<>();
    private final AtomicInteger nextId = new AtomicInteger();
    private final CompletableFuture<Void> stopped = new CompletableFuture<>();
    private final Mailbox.Handler obey = this::obey;
    private final Selector selector;
    private final Switchboard switchboard;
    private volatile boolean stopping;
    private volatile @Nullable Throwable failure;

    private record Dial(Port port, InetSocketAddress host) {}

    private NetworkThread(Selector selector, EmbeddedDriver driver, @Nullable Port listener, Limits limits) {
        this.selector = selector;
        switchboard = new Switchboard(driver, listener, limits, toGame, nextId::getAndIncrement);
    }

    /** Takes over the listener, and closes it if the thread cannot start. */
    static NetworkThread start(@Nullable Port listener, Limits limits) {
        Selector selector = null;
        try {
            selector = Selector.open();
            if (listener != null) {
                listener.wakeWhenReadable(selector);
            }
            var network = new NetworkThread(selector, new EmbeddedDriver(), listener, limits);
            var thread = new Thread(network::run, "rowlock-network");
            thread.setDaemon(true);
            thread.start();
            return network;
        } catch (IOException | RuntimeException e) {
            CloseHelper.quietCloseAll(selector, listener);
            throw new TransportException(
                    "Cannot start networking (" + e + "); check that " + DriverDirectory.PARENT
                            + " is writable and has 20 MB free.",
                    e);
        }
    }

    /** Takes over the port, and returns the new connection's id. */
    int dial(Port port, InetSocketAddress host) {
        int connection = nextId.getAndIncrement();
        dials.add(new Dial(port, host));
        command(Kind.OPEN, connection);
        return connection;
    }

    void send(int connection, DirectBuffer packet, int offset, int length) {
        fromGame.post(Kind.PACKET, connection, packet, offset, length);
        selector.wakeup();
    }

    void hangUp(int connection) {
        command(Kind.HANG_UP, connection);
    }

    void readArrivals(Mailbox.Handler handler) {
        Throwable cause = failure;
        if (toGame.read(handler, Integer.MAX_VALUE) == 0 && cause != null) {
            throw new TransportException("Networking has stopped (" + cause + "); start or join again.", cause);
        }
    }

    /** Returns once everything is freed. */
    void stop() {
        stopping = true;
        selector.wakeup();
        stopped.join();
        CloseHelper.quietClose(selector);
        dials.forEach(dial -> dial.port().close());
    }

    /** Unlike a packet, a command must not be dropped, so this waits for room. */
    private void command(Kind kind, int connection) {
        while (!fromGame.post(kind, connection) && !stopped.isDone()) {
            Thread.onSpinWait();
        }
        selector.wakeup();
    }

    private void run() {
        try (switchboard) {
            while (!stopping) {
                workUntilIdle();
                selector.select(readable -> {}, MAX_SLEEP_MS);
            }
            workUntilIdle();
        } catch (IOException | RuntimeException | Error e) {
            failure = e;
        } finally {
            stopped.complete(null);
        }
    }

    /** Gives up after a while, so that a flood of datagrams cannot keep the thread from stopping. */
    private void workUntilIdle() throws IOException {
        long startNanos = System.nanoTime();
        int idleTurns = 0;
        while (idleTurns < IDLE_TURNS_BEFORE_SLEEP && System.nanoTime() - startNanos < MAX_FLUSH_NANOS) {
            // One packet a turn is the pace at which the driver sends, so no backlog forms in it.
            int work = fromGame.read(obey, 1) + switchboard.turn(System.nanoTime());
            idleTurns = work == 0 ? idleTurns + 1 : 0;
        }
    }

    private void obey(Kind kind, int connection, DirectBuffer packet, int offset, int length) {
        switch (kind) {
            case OPEN -> open(connection, dials.remove());
            case PACKET -> switchboard.send(connection, packet, offset, length);
            case HANG_UP -> switchboard.hangUp(connection, System.nanoTime());
        }
    }

    private void open(int connection, Dial dial) {
        try {
            dial.port().wakeWhenReadable(selector);
            switchboard.dial(connection, dial.port(), dial.host());
        } catch (IOException | RuntimeException e) {
            dial.port().close();
            throw new IllegalStateException("cannot dial: " + e.getMessage(), e);
        }
    }
}
