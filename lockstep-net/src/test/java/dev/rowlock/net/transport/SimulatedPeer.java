package dev.rowlock.net.transport;

import dev.rowlock.net.transport.identity.IdentityProvider;
import dev.rowlock.net.transport.relay.RoutedTransport;
import dev.rowlock.net.transport.secure.SecureTransport;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import java.time.Duration;

/** A room's stack on a node of the simulated network, and the packets that it has received. */
public final class SimulatedPeer {
    public static final Duration STEP = Duration.ofMillis(20);

    public final SimulatedNode node;
    public final Meddler path;
    public final RoutedTransport routed;
    public final SecureTransport transport;
    public final Packets received = new Packets();

    private final SimulatedNetwork network;

    public SimulatedPeer(SimulatedNetwork network, String address, Invite invite, IdentityProvider identity) {
        this.network = network;
        node = network.addNode(address);
        path = new Meddler(node.transport());
        routed = new RoutedTransport(path, invite.room(), identity);
        transport = new SecureTransport(routed, invite, identity, Runnable::run);
        node.onFrame(nowNanos -> transport.poll(nowNanos, received));
    }

    /** Repeats the number for up to 8 s, and returns the connection's id at the other peer, or -1. */
    public int greet(int connection, long number, SimulatedPeer other) {
        for (int i = 0; i < 400 && !other.received.numbers.contains(number); i++) {
            Packets.send(transport, connection, number);
            network.runFor(STEP);
        }
        int index = other.received.numbers.indexOf(number);
        return index < 0 ? -1 : other.received.connections.get(index);
    }

    /** Dials, and returns the words of the refusal that stands after a while, or an empty string. */
    public String refusalAfter(Duration wait, String address) {
        int connection = transport.connect(address);
        network.runFor(wait);
        String words = transport.refusal(connection).orElse("");
        transport.disconnect(connection);
        return words;
    }
}
