package dev.rowlock.net.transport.aeron;

import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.transport.aeron.Mailbox.Kind;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.agrona.DirectBuffer;
import org.agrona.ExpandableArrayBuffer;
import org.agrona.collections.IntHashSet;
import org.jspecify.annotations.Nullable;

/**
 * Runs a stack of transports on a thread of its own, which sleeps until a datagram or the game wakes
 * it. The package-private methods are for the game thread.
 */
final class NetworkThread {
    private final Mailbox fromGame = new Mailbox();
    private final Mailbox toGame = new Mailbox();
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Void> stopped = new CompletableFuture<>();
    private final Mailbox.Handler obey = this::obey;
    private final Transport.Receiver forward = this::forward;
    private final ExpandableArrayBuffer note = new ExpandableArrayBuffer();
    private final IntHashSet introduced = new IntHashSet();
    private final IntHashSet refusable = new IntHashSet();
    private final Switchboard switchboard;
    private final Transport stack;
    private volatile boolean stopping;
    private volatile @Nullable Throwable failure;

    private NetworkThread(Switchboard switchboard, Transport stack) {
        this.switchboard = switchboard;
        this.stack = stack;
    }

    static NetworkThread start(Switchboard switchboard, Transport stack) {
        var network = new NetworkThread(switchboard, stack);
        var thread = new Thread(network::run, "rowlock-network");
        thread.setDaemon(true);
        thread.start();
        return network;
    }

    /** Waits for the network thread to take the call, though not for the other side. */
    int connect(String address) {
        var connection = CompletableFuture.supplyAsync(() -> dial(address), this::execute);
        try {
            CompletableFuture.anyOf(connection, stopped).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof TransportException refusal ? refusal : e;
        }
        if (!connection.isDone()) {
            throw stoppedBy(failure);
        }
        return connection.join();
    }

    void send(int connection, DirectBuffer packet, int offset, int length) {
        fromGame.post(Kind.PACKET, connection, packet, offset, length);
        switchboard.wake();
    }

    void hangUp(int connection) {
        command(Kind.HANG_UP, connection);
    }

    void setRoster(Set<Long> identities, boolean hosting) {
        execute(() -> stack.setRoster(identities, hosting));
    }

    void readArrivals(Mailbox.Handler handler) {
        Throwable cause = failure;
        if (toGame.read(handler, Integer.MAX_VALUE) == 0 && cause != null) {
            throw stoppedBy(cause);
        }
    }

    /** Returns once everything is freed. */
    void stop() {
        stopping = true;
        switchboard.wake();
        stopped.join();
    }

    private static TransportException stoppedBy(@Nullable Throwable cause) {
        String message = "Networking has stopped (" + cause + "); start or join again.";
        return cause == null ? new TransportException(message) : new TransportException(message, cause);
    }

    private void execute(Runnable task) {
        tasks.add(task);
        command(Kind.TASK, 0);
    }

    /** Unlike a packet, a command must not be dropped, so this waits for room. */
    private void command(Kind kind, int connection) {
        while (!fromGame.post(kind, connection) && !stopped.isDone()) {
            Thread.onSpinWait();
        }
        switchboard.wake();
    }

    private void run() {
        try (stack) {
            boolean drained = false;
            while (!drained) {
                boolean lastCall = stopping;
                // One packet a turn is the pace at which the driver sends, so no backlog forms in it.
                boolean quiet = fromGame.read(obey, 1) == 0;
                stack.poll(System.nanoTime(), forward);
                drained = quiet && lastCall;
                if (quiet && !stopping) {
                    reportRefusals();
                    switchboard.idle();
                }
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        } finally {
            stopped.complete(null);
        }
    }

    private void obey(Kind kind, int connection, DirectBuffer packet, int offset, int length) {
        switch (kind) {
            case PACKET -> stack.send(connection, packet, offset, length);
            case TASK -> tasks.remove().run();
            case HANG_UP -> {
                introduced.remove(connection);
                refusable.remove(connection);
                stack.disconnect(connection);
            }
            default -> throw new IllegalArgumentException(kind + " is for the game thread.");
        }
    }

    private int dial(String address) {
        int connection = stack.connect(address);
        refusable.add(connection);
        return connection;
    }

    /** A packet that finds the mailbox full is lost, so a connection's first may have to try again. */
    private void forward(int connection, DirectBuffer packet, int offset, int length) {
        if (introduced.contains(connection) || introduce(connection)) {
            toGame.post(Kind.PACKET, connection, packet, offset, length);
        }
    }

    private boolean introduce(int connection) {
        note.putLong(0, stack.identityOf(connection));
        int length = Long.BYTES
                + note.putStringUtf8(Long.BYTES, stack.addressOf(connection).orElse(""));
        Kind kind = refusable.contains(connection) ? Kind.ANSWER : Kind.CALL;
        return toGame.post(kind, connection, note, 0, length) && introduced.add(connection);
    }

    private void reportRefusals() {
        for (var each = refusable.iterator(); each.hasNext(); ) {
            int connection = each.nextValue();
            Optional<String> refusal = stack.refusal(connection);
            if (refusal.isPresent()
                    && toGame.post(Kind.REFUSAL, connection, note, 0, note.putStringUtf8(0, refusal.get()))) {
                each.remove();
            }
        }
    }
}
