package dev.rowlock.golden;

import dev.rowlock.golden.Script.Act;
import dev.rowlock.golden.Script.Incident;
import dev.rowlock.golden.Script.Style;
import dev.rowlock.net.match.LocalPilot;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;

/** Plays a script as a real match, on peers whose links delay, lose, repeat and reorder, and whose clocks drift. */
final class HostileMatch<W> {
    private static final String HOST = "host";
    private static final int FOUNDERS = 2;
    private static final double CLOCK_DRIFT = 0.01;
    private static final Duration OUTAGE = Duration.ofSeconds(1);
    private static final Duration MIN_TIME_BETWEEN_OUTAGES = Duration.ofSeconds(3);
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final LinkConditions LINK = LinkConditions.PERFECT
            .withDelay(Duration.ofMillis(100))
            .withJitter(Duration.ofMillis(40))
            .withLoss(0.1)
            .withBurstLength(3)
            .withDuplication(0.05)
            .withReordering(0.05);

    private final Tape<W> tape;
    private final SimulatedNetwork network;
    private final SplittableRandom random;
    private final List<Peer> peers = new ArrayList<>();
    private final Match<W> host;
    private long nextOutageNanos;

    private HostileMatch(Game<W> game, Setup setup) {
        tape = new Tape<>(game, setup);
        network = new SimulatedNetwork(setup.seed());
        random = new SplittableRandom(setup.seed());
        SimulatedNode hostNode = network.addNode(HOST);
        MatchConfig config = new MatchConfig().startWith(FOUNDERS).observer((simulation, row) -> tape.add(row));
        host = Match.host(game, setup, hostNode.transport(), config);
        peers.add(new Peer(hostNode, host));
        addJoiner();
    }

    static <W> void play(Game<W> game, Setup setup, Script script) {
        if (game.maxPilots() == 1) {
            throw new TestAbortedException("This game has no seat for a joiner.");
        }
        var match = new HostileMatch<>(game, setup);
        try {
            match.perform(script);
        } catch (RuntimeException e) {
            throw match.finding(
                    "The match failed near tick " + match.host.simulation().tick() + ": " + e, e);
        } finally {
            match.peers.forEach(peer -> peer.match.close());
        }
    }

    private void perform(Script script) {
        await("the start", () -> peers.stream().allMatch(Peer::isPlaying));
        peers.forEach(peer -> peer.takeUp(script.botRows() > 0 ? Style.BOT : Style.STEER));
        playFor(script.botRows());
        if (script.pilots() > FOUNDERS) {
            Peer latecomer = addJoiner();
            await("a latecomer to join", latecomer::isPlaying);
            latecomer.takeUp(Style.STEER);
        }
        for (Act act : script.acts()) {
            peers.get(act.pilot() % peers.size()).begin(act);
            playFor(act.rows());
            if (host.simulation().isPaused()) {
                host.resume();
            }
        }
        peers.forEach(peer -> peer.takeUp(Style.IDLE));
        network.runFor(OUTAGE.multipliedBy(2));
        await("a pause to be accepted", host::pause);
        await("every peer to reach the host's state", () -> peers.stream().allMatch(Peer::isPausedWithHost));
        // A joiner may have been healed while the evidence was still on its way.
        network.runFor(OUTAGE.multipliedBy(2));
        requireHealthy();
    }

    // Prediction is off, as it keeps to a budget of real time, and the run could then not be repeated.
    private Peer addJoiner() {
        SimulatedNode node = network.addNode("joiner " + peers.size());
        node.setConditions(LINK);
        node.setClockDrift(random.nextDouble(-CLOCK_DRIFT, CLOCK_DRIFT));
        MatchConfig config = new MatchConfig().prediction(false);
        var joiner = new Peer(node, Match.join(tape.game, node.transport(), HOST, config));
        peers.add(joiner);
        return joiner;
    }

    private void playFor(int rows) {
        network.runUntil(this::hasTrouble, Duration.ofSeconds(rows).dividedBy(tape.game.tickRate()));
        requireHealthy();
    }

    private void await(String what, BooleanSupplier condition) {
        boolean happened = network.runUntil(() -> hasTrouble() || condition.getAsBoolean(), PATIENCE);
        requireHealthy();
        if (!happened) {
            throw finding("The match waited in vain for " + what + ".", null);
        }
    }

    private boolean hasTrouble() {
        return peers.stream().anyMatch(peer -> peer.trouble().isPresent());
    }

    private void requireHealthy() {
        for (Peer peer : peers) {
            peer.trouble().ifPresent(trouble -> {
                throw finding(trouble, null);
            });
        }
    }

    private Finding finding(String sentence, @Nullable Throwable cause) {
        return new Finding(sentence, tape, tape.rows(), cause);
    }

    private final class Peer {
        private final SimulatedNode node;
        private final Match<W> match;
        private @Nullable Player player;

        Peer(SimulatedNode node, Match<W> match) {
            this.node = node;
            this.match = match;
            node.onFrame(this::frame);
        }

        void takeUp(Style style) {
            if (player == null) {
                player = new Player(match.simulation(), pilot().seat(), random.split());
            }
            player.takeUp(style);
        }

        // A peer that left could not be compared at the end, so it has an outage instead, too short to lose its seat.
        void begin(Act act) {
            takeUp(act.style());
            if (act.incident() == Incident.PAUSE) {
                match.pause();
            } else if (act.incident() == Incident.LEAVE && network.elapsedNanos() >= nextOutageNanos) {
                nextOutageNanos = network.elapsedNanos() + MIN_TIME_BETWEEN_OUTAGES.toNanos();
                node.cutFor(OUTAGE);
            }
        }

        boolean isPlaying() {
            return match.phase() == Match.Phase.PLAYING
                    && match.simulation().roster().isPresent(pilot().seat());
        }

        boolean isPausedWithHost() {
            return match.simulation().isPaused()
                    && match.simulation().state().chain()
                            == host.simulation().state().chain();
        }

        Optional<String> trouble() {
            return match.desyncs().stream()
                    .findFirst()
                    .map(desync -> desync.message(match.simulation().state().schema())
                            + " Any fault that the lint or another property finds shows here too, such as"
                            + " undeclared state or a bot that writes, so mend those first. If there is none, the"
                            + " rules know which peer they run on.")
                    .or(() -> match.ending().map(ending -> "The " + node.address() + " stopped: " + ending.message()));
        }

        private LocalPilot pilot() {
            return match.localPilots().get(0);
        }

        private void frame(long nowNanos) {
            int rows = match.poll(nowNanos);
            if (player != null && (rows > 0 || match.simulation().isHolding())) {
                player.play(pilot().intent());
            }
        }
    }
}
