package dev.rowlock.bench.dungeon;

import dev.rowlock.dungeon.world.World;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Game;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A match of bots over a simulated network, with a round trip of 100 ms between the host and each joiner. */
final class Online implements AutoCloseable {
    private static final String HOST = "host";
    private static final LinkConditions LINK = LinkConditions.PERFECT.withDelay(Duration.ofMillis(50));

    final SimulatedNetwork network = new SimulatedNetwork(1);
    final Peer host;

    private final Game<World> game;
    private final List<Peer> peers = new ArrayList<>();

    Online(Game<World> game, String mode, MatchConfig hostConfig) {
        this.game = game;
        SimulatedNode node = network.addNode(HOST);
        host = add(node, Match.host(game, Bots.setup(mode), node.transport(), hostConfig));
    }

    /** One more bot, which draws nothing and so predicts nothing. */
    Peer join() {
        SimulatedNode node = network.addNode("joiner" + peers.size());
        node.setConditions(LINK);
        return add(
                node, Match.join(game, node.transport(), HOST, Bots.seating(1).prediction(false)));
    }

    /** Runs for a while, and fails if the figures would not be those of a sound match. */
    void play(Duration duration) {
        network.runFor(duration);
        for (Peer peer : peers) {
            if (!peer.isPlaying() || !peer.match.desyncs().isEmpty()) {
                throw new IllegalStateException(peer.node.address() + " is out of step: " + peer.match.ending());
            }
        }
    }

    @Override
    public void close() {
        peers.forEach(peer -> peer.match.close());
    }

    private Peer add(SimulatedNode node, Match<World> match) {
        node.onFrame(match::poll);
        var peer = new Peer(node, match);
        peers.add(peer);
        return peer;
    }

    record Peer(SimulatedNode node, Match<World> match) {
        /** IP and UDP take 28 bytes a packet, Aeron 32 and on average 16 of padding, and encryption up to 24. */
        private static final int HEADER_BYTES = 28 + 32 + 16 + 24;

        boolean isPlaying() {
            return match.phase() == Match.Phase.PLAYING;
        }

        long bytesOnTheWire() {
            return node.bytesSent() + node.packetsSent() * HEADER_BYTES;
        }
    }
}
