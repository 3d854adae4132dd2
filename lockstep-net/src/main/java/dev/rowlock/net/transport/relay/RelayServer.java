package dev.rowlock.net.transport.relay;

import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.transport.aeron.Limits;
import dev.rowlock.net.transport.aeron.Switchboard;
import dev.rowlock.net.transport.identity.TicketVerifier;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * A relay on one UDP port, which passes packets that it cannot read between the members of each room. It works only on
 * the thread that calls {@link #runUntil}.
 */
public final class RelayServer implements AutoCloseable {
    /** Lets in a few past each limit, to be told so in words. */
    private static final int SPARE_CONNECTIONS = 16;

    private static final int SETUPS_PER_SECOND = 128;
    private static final Duration FIRST_PACKET_TIMEOUT = Duration.ofSeconds(5);

    private final Switchboard switchboard;
    private final Relay relay;

    /**
     * Opens the port. Port 0 picks a free one.
     *
     * @throws TransportException if it is in use
     */
    public RelayServer(InetSocketAddress address, TicketVerifier verifier, RelayLimits limits) {
        switchboard = Switchboard.listen(
                address,
                new Limits(
                        limits.connections() + SPARE_CONNECTIONS,
                        limits.connectionsPerAddress() + SPARE_CONNECTIONS,
                        SETUPS_PER_SECOND,
                        FIRST_PACKET_TIMEOUT));
        relay = new Relay(switchboard, verifier, limits);
    }

    /** Where it listens, with the port that it really has. */
    public InetSocketAddress address() {
        return switchboard.address();
    }

    /** Relays until the condition holds, which it asks at least 50 times a second. */
    public void runUntil(BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            relay.poll(System.nanoTime());
            switchboard.idle();
        }
    }

    /** The relay's figures, for the thread that runs it. */
    public RelayLoad load() {
        return relay.load();
    }

    @Override
    public void close() {
        switchboard.close();
    }
}
