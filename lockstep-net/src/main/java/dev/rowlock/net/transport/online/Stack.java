package dev.rowlock.net.transport.online;

import dev.rowlock.net.transport.Invite;
import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.transport.aeron.AeronTransport;
import dev.rowlock.net.transport.aeron.Limits;
import dev.rowlock.net.transport.aeron.Switchboard;
import dev.rowlock.net.transport.identity.IdentityProvider;
import dev.rowlock.net.transport.relay.RoutedTransport;
import dev.rowlock.net.transport.secure.SecureTransport;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.agrona.CloseHelper;

/** A room's transports and threads: encryption over routing over Aeron on one, and handshakes on another. */
final class Stack {
    /** A caller's handshake starts by itself, however long its game takes to load. */
    private static final Limits LIMITS = Limits.DEFAULT.withFirstPacketTimeout(Duration.ofSeconds(5));

    private static final int RELAY_WAIT_SECONDS = 10;

    final AeronTransport transport;
    final RoutedTransport routed;
    private final ScheduledExecutorService background = Executors.newSingleThreadScheduledExecutor(Stack::daemon);
    private final CompletableFuture<Void> admission;
    private final Optional<String> relay;

    private Stack(InetSocketAddress bind, Invite invite, RoomConfig config, boolean hosting, Optional<String> relay) {
        this.relay = relay;
        IdentityProvider identities = config.identity.get();
        Switchboard opened = null;
        try {
            background.execute(() -> SecureTransport.warmUp(identities));
            Switchboard switchboard = Switchboard.listen(bind, LIMITS);
            opened = switchboard;
            routed = new RoutedTransport(switchboard, invite.room(), identities);
            var secure = new SecureTransport(
                    routed,
                    invite,
                    identities,
                    step -> background.execute(() -> {
                        step.run();
                        switchboard.wake();
                    }));
            secure.setRoster(Set.of(identities.identity()), hosting);
            admission = relay.map(routed::useRelay)
                    .orElse(CompletableFuture.completedFuture(null))
                    .orTimeout(RELAY_WAIT_SECONDS, TimeUnit.SECONDS);
            transport = AeronTransport.running(secure, switchboard);
        } catch (RuntimeException e) {
            background.shutdownNow();
            CloseHelper.quietCloseAll(opened, identities);
            throw e;
        }
    }

    static Stack joining(InetSocketAddress bind, Invite invite, RoomConfig config) {
        return new Stack(bind, invite, config, false, Optional.empty());
    }

    static Stack hosting(InetSocketAddress bind, Invite invite, RoomConfig config, Optional<String> relay) {
        return new Stack(bind, invite, config, true, relay);
    }

    /** Throws if the relay has refused the room, or has had all its time to answer. It does not wait. */
    void requireNotTurnedAway() {
        if (admission.isCompletedExceptionally()) {
            awaitAdmission();
        }
    }

    void awaitAdmission() {
        try {
            admission.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof TransportException refusal
                    ? refusal
                    : new TransportException(
                            "The relay at " + relay.orElseThrow()
                                    + " does not answer; check its address, that it is running,"
                                    + " and that no firewall blocks UDP.",
                            e);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It repeats until the stack closes.
    void everySecond(Runnable task) {
        background.scheduleWithFixedDelay(task, 0, 1, TimeUnit.SECONDS);
    }

    void close() {
        transport.close();
        background.shutdownNow();
    }

    private static Thread daemon(Runnable work) {
        var thread = new Thread(work, "rowlock-handshakes");
        thread.setDaemon(true);
        return thread;
    }
}
