package dev.rowlock.golden.soak;

import dev.rowlock.net.match.LocalPilot;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.function.Function;

/** One process of one player in a soak. It presses now and then, with serials that go on from its forerunner's. */
final class Client<W> implements RowObserver {
    final SimulatedNode node;
    final Match<Audited.World<W>> match;
    final boolean isSpectator;
    final long bornAtNanos;
    boolean isKilled;
    boolean hasPlayed;
    boolean presses = true;

    private final SplittableRandom random;
    private final Soak<W> soak;
    private boolean wasHost;

    Client(
            Soak<W> soak,
            SimulatedNode node,
            MatchConfig config,
            Function<MatchConfig, Match<Audited.World<W>>> open,
            boolean isSpectator) {
        this.soak = soak;
        this.node = node;
        this.isSpectator = isSpectator;
        bornAtNanos = soak.network.elapsedNanos();
        random = soak.random.split();
        if (isSpectator) {
            config.noLocalPilots();
        }
        config.autopilot(true).waitForHostForever(true).observer(this).notices(this::onNotice);
        config.prediction(random.nextInt(8) == 0).predictionBudget(Duration.ofMillis(1), () -> 0);
        match = open.apply(config);
        wasHost = match.isHost();
        node.onFrame(this::frame);
    }

    boolean isAlive() {
        return !isKilled && match.ending().isEmpty();
    }

    @Override
    public void onRow(Simulation<?> simulation, Row row) {
        hasPlayed = true;
    }

    @Override
    public void onSuperseded() {
        soak.seen.add(Mishap.SUPERSEDED);
        excuseAll();
    }

    /** Presses of a process that dies, or whose rows are superseded, may be lost without being counted. */
    void excuseAll() {
        match.localPilots().forEach(pilot -> soak.excused[pilot.seat()] = true);
    }

    private void onNotice(String notice) {
        soak.note(node.address() + ": " + notice);
        if (notice.equals("Back in the match.")) {
            soak.seen.add(Mishap.RECONNECTED);
        }
    }

    private void frame(long nowNanos) {
        if (presses && !match.localPilots().isEmpty() && random.nextInt(10) == 0) {
            LocalPilot pilot = match.localPilots().get(0);
            int serial = soak.serials[pilot.seat()] + 1;
            if (pilot.intent().press(match.world().numbered(), serial)) {
                soak.serials[pilot.seat()] = serial;
            }
        }
        match.poll(nowNanos);
        if (match.isHost() && !wasHost) {
            soak.seen.add(Mishap.MIGRATED);
        }
        wasHost = match.isHost();
    }
}
