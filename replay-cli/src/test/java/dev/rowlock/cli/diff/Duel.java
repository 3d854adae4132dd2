package dev.rowlock.cli.diff;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.net.replay.DesyncRecorder;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.state.State;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A host and a joiner on a simulated network, who play until both have explained a desync. */
final class Duel {
    final MatchConfig host = new MatchConfig();
    final MatchConfig joiner = new MatchConfig();
    int roundTripMs = 100;

    /** Runs after each of the joiner's polls, as its application's own code would. */
    Consumer<Match<?>> joinersFrame = match -> {};

    /** An observer that changes a peer's state after the last step of a tick, as {@code --inject} does. */
    static RowObserver afterTick(int tick, Consumer<State> fault) {
        return new RowObserver() {
            private boolean done;

            @Override
            public void onStart(Simulation<?> simulation) {
                int lastStep = simulation.stepNames().size() - 1;
                simulation.observe(step -> {
                    if (!done && step == lastStep && simulation.tick() == tick) {
                        done = true;
                        fault.accept(simulation.state());
                    }
                });
            }

            @Override
            public void onRow(Simulation<?> simulation, Row row) {}
        };
    }

    /** Shows the confirmed world, as a peer without prediction does. */
    static <W> void present(Match<W> match) {
        Director.of(scene ->
                        match.simulation().game().presenter(match.simulation().world(), scene))
                .orElseThrow()
                .frame(match.simulation().tick(), 1, 0, match.events());
    }

    /** Returns the host's first bundle and then the joiner's. */
    List<Path> play(Game<?> game, long seed, Path folder) {
        var network = new SimulatedNetwork(seed);
        SimulatedNode hostNode = network.addNode("host");
        SimulatedNode joinerNode = network.addNode("joiner");
        joinerNode.setConditions(LinkConditions.PERFECT
                .withDelay(Duration.ofMillis(roundTripMs / 2))
                .withLoss(0.02));
        var hostBundles = new DesyncRecorder(folder);
        var joinerBundles = new DesyncRecorder(folder);
        try (hostBundles;
                joinerBundles;
                var hosting = Match.host(game, Setup.of(game, seed), hostNode.transport(), host.observer(hostBundles));
                var joining = Match.join(game, joinerNode.transport(), "host", joiner.observer(joinerBundles))) {
            hostNode.onFrame(hosting::poll);
            joinerNode.onFrame(now -> {
                joining.poll(now);
                if (joining.hasSimulation()) {
                    joinersFrame.accept(joining);
                }
            });
            assertTrue(network.runUntil(
                    () -> !hosting.desyncs().isEmpty() && !joining.desyncs().isEmpty(), Duration.ofMinutes(1)));
        }
        return Stream.of(hostBundles, joinerBundles)
                .map(bundles -> bundles.poll().orElseThrow().file().orElseThrow())
                .toList();
    }
}
