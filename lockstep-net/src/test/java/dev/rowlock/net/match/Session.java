package dev.rowlock.net.match;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.match.LedgerGame.World;
import dev.rowlock.net.match.Player.Habits;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A host and its joiners on a simulated network. The host's link is perfect, so a joiner's link is the whole path. */
final class Session {
    static final String HOST = "host";

    final SimulatedNetwork network;

    final List<Peer> peers = new ArrayList<>();

    /** Whoever hosts now. */
    Peer host;

    private final long seed;
    private final LedgerGame game;

    Session(long seed, LedgerGame game, MatchConfig config) {
        this.seed = seed;
        this.game = game;
        network = new SimulatedNetwork(seed);
        SimulatedNode node = network.addNode(HOST);
        Setup setup = Setup.of(game, seed).withOption("ink", "red");
        host = new Peer(node, seed, config, filled -> Match.host(game, setup, node.transport(), filled));
        peers.add(host);
    }

    /** A match of one pilot to a peer, which every peer has begun to play. */
    static Session playing(long seed, LedgerGame game, int pilots, LinkConditions link) {
        var session = new Session(seed, game, new MatchConfig().startWith(pilots));
        for (int i = 1; i < pilots; i++) {
            session.join(link);
        }
        session.awaitStart();
        return session;
    }

    static LinkConditions roundTrip(int millis) {
        return LinkConditions.PERFECT.withDelay(Duration.ofMillis(millis).dividedBy(2));
    }

    Peer join(LinkConditions link) {
        return join(link, new MatchConfig());
    }

    Peer join(LinkConditions link, MatchConfig config) {
        return join(link, config, game);
    }

    /** The same player as an earlier peer, in a new process at a new address. */
    Peer restart(Peer earlier, LinkConditions link, MatchConfig config) {
        SimulatedNode node = network.addNode("joiner" + peers.size());
        node.setIdentity(earlier.node.transport().identity());
        return join(node, link, config, game);
    }

    Peer join(LinkConditions link, MatchConfig config, Game<World> ownGame) {
        return join(network.addNode("joiner" + peers.size()), link, config, ownGame);
    }

    private Peer join(SimulatedNode node, LinkConditions link, MatchConfig config, Game<World> ownGame) {
        node.setConditions(link);
        var peer = new Peer(
                node, seed, config, filled -> Match.join(ownGame, node.transport(), host.node.address(), filled));
        peers.add(peer);
        return peer;
    }

    /** Closes the host's match without a word, and opens a new one on the same node. */
    Peer restartHost(MatchConfig config) {
        SimulatedNode node = host.node;
        for (int connection = 0; connection < joiners().size(); connection++) {
            node.transport().disconnect(connection);
        }
        return new Peer(
                node, seed, config, filled -> Match.host(game, host.simulation().setup(), node.transport(), filled));
    }

    Peer joiner(int number) {
        return peers.get(number);
    }

    List<Peer> joiners() {
        return peers.subList(1, peers.size());
    }

    void setHabits(Habits habits) {
        peers.forEach(peer -> peer.habits = habits);
    }

    void runSeconds(double seconds) {
        network.runFor(Duration.ofMillis(Math.round(seconds * 1000)));
    }

    /** Runs until the condition holds, which it must within the limit, and returns the seconds that took. */
    double await(String what, int limitSeconds, BooleanSupplier condition) {
        long startNanos = network.elapsedNanos();
        assertTrue(
                network.runUntil(condition, Duration.ofSeconds(limitSeconds)),
                () -> "Waited " + limitSeconds + " s for " + what + "; the host noticed " + host.notices);
        return (network.elapsedNanos() - startNanos) / 1e9;
    }

    void awaitStart() {
        await("the start", 10, () -> peers.stream().allMatch(peer -> peer.tick() > 0));
    }

    /** Waits until one of the survivors hosts and all are playing on from there, and returns the seconds that took. */
    double awaitNewHost(List<Peer> survivors, int limitSeconds) {
        int goneSeat = host.player().pilot.seat();
        double seconds = await(
                "a new host",
                limitSeconds,
                () -> survivors.stream()
                        .allMatch(peer -> peer.simulation().roster().isAway(goneSeat)));
        List<Peer> hosts =
                survivors.stream().filter(peer -> peer.match.isHost()).toList();
        assertEquals(1, hosts.size());
        host = hosts.get(0);
        return seconds;
    }

    /** Lets all input drain, pauses, and checks that the peers stand on one state with every action in the books. */
    void settleAndCheckBooks(List<Peer> survivors) {
        setHabits(Habits.IDLE);
        List<Player> players =
                survivors.stream().flatMap(peer -> peer.players.stream()).toList();
        await("input to drain", 30, () -> players.stream().allMatch(Session::isDrained));
        pauseEverywhere(survivors);
        for (Player player : players) {
            int seat = player.pilot.seat();
            assertEquals(new Tally(player.tapCount, player.tapCount, 0, 0), player.pilot.presses());
            assertEquals(0, player.pilot.commands().discarded());
            assertEquals(player.taps, host.books().taps[seat], "presses of pilot " + seat);
            assertEquals(player.orders, host.books().orders[seat], "orders of pilot " + seat);
            if (game.voteEveryTicks() == 0) {
                assertEquals(player.actions, host.books().actions[seat], "interleaving of pilot " + seat);
            }
        }
    }

    /** Pauses, and checks that the peers stand on one state. */
    void pauseEverywhere(List<Peer> survivors) {
        assertTrue(host.match.pause());
        await("one state everywhere", 30, () -> survivors.stream().allMatch(this::isPausedWithHost));
        for (Peer peer : survivors) {
            assertEquals(Match.Phase.PLAYING, peer.match.phase());
            assertEquals(List.of(), peer.match.desyncs());
        }
    }

    private boolean isPausedWithHost(Peer peer) {
        return peer.simulation().isPaused()
                && peer.simulation().checksum() == host.simulation().checksum()
                && peer.simulation().state().chain()
                        == host.simulation().state().chain();
    }

    private static boolean isDrained(Player player) {
        return player.pilot.presses().pending() == 0 && player.pilot.commands().pending() == 0;
    }
}
