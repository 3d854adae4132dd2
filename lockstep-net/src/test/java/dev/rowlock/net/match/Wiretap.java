package dev.rowlock.net.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rowlock.net.fuzz.Script;
import dev.rowlock.net.link.AwakeClock;
import dev.rowlock.net.link.Inbox;
import dev.rowlock.net.link.Link;
import dev.rowlock.net.transport.ForwardingTransport;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.Fields;
import dev.rowlock.net.wire.sbe.EntryEncoder;
import dev.rowlock.net.wire.sbe.HealEncoder;
import dev.rowlock.net.wire.sbe.MismatchEncoder;
import dev.rowlock.net.wire.sbe.PartEncoder;
import dev.rowlock.net.wire.sbe.TestimonyEncoder;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.state.ColumnName;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Notes what one peer of an honest match is told, as a script for a {@link Heckler}. */
final class Wiretap extends ForwardingTransport {
    static final Setup SETUP =
            Setup.of(Heckler.GAME, 1).withContent(Content.EMPTY.with("a.json", "[1]".getBytes(UTF_8)));

    private static final Set<Integer> BULK_TYPES = Set.of(
            PartEncoder.TEMPLATE_ID,
            MismatchEncoder.TEMPLATE_ID,
            HealEncoder.TEMPLATE_ID,
            TestimonyEncoder.TEMPLATE_ID,
            EntryEncoder.TEMPLATE_ID);

    final Script script = new Script();

    private final Map<Integer, Link> links = new TreeMap<>();

    private Wiretap(Transport inner) {
        super(inner);
    }

    /** What the host and then a joiner hear in a short match with presses, orders, a desync and a hold. */
    static List<Wiretap> ofMatch(boolean joinsLate) {
        var network = new SimulatedNetwork(1);
        SimulatedNode hostNode = network.addNode("host");
        SimulatedNode joinerNode = network.addNode("joiner");
        List.of(hostNode, joinerNode).forEach(node -> node.setFrameTime(Heckler.POLL_INTERVAL, Duration.ZERO));
        var atHost = new Wiretap(hostNode.transport());
        var atJoiner = new Wiretap(joinerNode.transport());
        var unused = new Peer(
                hostNode,
                1,
                new MatchConfig().startWith(1).checksumEvery(5),
                config -> Match.host(Heckler.GAME, SETUP, atHost, config));
        network.runFor(Duration.ofSeconds(joinsLate ? 20 : 0));

        var joiner = new Peer(
                joinerNode,
                1,
                withFaults(new MatchConfig()),
                config -> Match.join(Heckler.GAME, atJoiner, "host", config));
        joiner.habits = new Player.Habits(true, 1, 1, 2);
        network.runFor(Duration.ofSeconds(7));
        return List.of(atHost, atJoiner);
    }

    /** One is for a joiner that is there from the start, and one for a late one. */
    static MatchConfig withFaults(MatchConfig joiner) {
        for (int tick : new int[] {12, 108}) {
            joiner.observer(new FaultDrill(tick, new ColumnName("books", "taps"), 0, notice -> {}));
        }
        return joiner;
    }

    @Override
    public int poll(long nowNanos, Receiver receiver) {
        int packets = inner.poll(nowNanos, (connection, packet, offset, length) -> {
            Link link = links.computeIfAbsent(connection, id -> new Link(inner, id, new AwakeClock(), 1));
            link.receive(packet, offset, length);
            note(link);
            receiver.onPacket(connection, packet, offset, length);
        });
        script.add(Heckler.WAIT);
        return packets;
    }

    private void note(Link link) {
        int onLink = link.connection() << Heckler.LINK_SHIFT;
        script.add(
                onLink | Heckler.STATUS,
                Fields.copy(link.theirStatus().buffer(), 0, link.theirStatus().length()));
        for (Inbox inbox = link.inbox(); inbox.hasMessage(); inbox.remove()) {
            boolean isBulk = BULK_TYPES.contains(inbox.type());
            ByteReader body = isBulk ? new Bulk(link, 0).readLast(inbox.body()) : inbox.body();
            script.add(onLink | inbox.type() | (isBulk ? Heckler.DEFLATE : 0), Fields.copyRest(body));
        }
    }
}
