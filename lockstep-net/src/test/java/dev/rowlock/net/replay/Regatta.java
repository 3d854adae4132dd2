package dev.rowlock.net.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.match.Desync;
import dev.rowlock.net.match.FaultDrill;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.replay.Recorder.Mode;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.state.ColumnName;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A recorded match of {@link Drift} between a host and a joiner, over a simulated network. */
final class Regatta {
    static final int LAST_TICK = 400;
    static final ColumnName BOAT_X = new ColumnName("boats", "x");

    final Path hostFile;
    final Path joinerFile;
    final MatchConfig host = new MatchConfig().lastTick(LAST_TICK);
    final MatchConfig joiner = new MatchConfig();
    Drift hostsBuild = Drift.SOUND;
    Drift joinersBuild = Drift.SOUND;
    Duration roundTrip = Duration.ofMillis(100);
    int joinerLeavesAtTick = Integer.MAX_VALUE;
    boolean isTraced;

    Regatta(Path folder) {
        hostFile = folder.resolve("host.replay");
        joinerFile = folder.resolve("joiner.replay");
    }

    static FaultDrill fault(int tick, ColumnName column) {
        return new FaultDrill(tick, column, 0, notice -> assertTrue(notice.startsWith("Injected"), notice));
    }

    /** Returns the joiner's desyncs. */
    List<Desync> play() throws ReplayException {
        var network = new SimulatedNetwork(1);
        SimulatedNode hostNode = network.addNode("host");
        SimulatedNode joinerNode = network.addNode("joiner");
        joinerNode.setConditions(LinkConditions.PERFECT.withDelay(roundTrip.dividedBy(2)));
        try (var hostRecorder = Recorder.replace(hostFile, Mode.OFFLINE).traced(isTraced);
                var joinerRecorder = Recorder.replace(joinerFile, Mode.OFFLINE).traced(isTraced);
                var hosting = Match.host(
                        hostsBuild, Setup.of(hostsBuild, 1), hostNode.transport(), host.observer(hostRecorder));
                var joining =
                        Match.join(joinersBuild, joinerNode.transport(), "host", joiner.observer(joinerRecorder))) {
            hostNode.onFrame(hosting::poll);
            joinerNode.onFrame(nowNanos -> {
                joining.poll(nowNanos);
                if (joining.tick() >= joinerLeavesAtTick) {
                    joining.quit();
                }
            });
            assertTrue(network.runUntil(() -> hosting.isOver() && joining.isOver(), Duration.ofMinutes(2)));
            return joining.desyncs();
        }
    }

    /** The verdict, which must be the same cold on any number of threads, and continuous. */
    static Verdict verifyEveryWay(Path file, Drift game) {
        Verdict verdict = Verifier.cold(List.of(game), 1).verify(file);
        assertEquals(verdict, Verifier.cold(List.of(game), 3).verify(file));
        assertEquals(verdict, Verifier.continuous(List.of(game), 1).verify(file));
        return verdict;
    }

    static Summary summaryOf(Path file) throws ReplayException {
        try (Replay replay = Replay.open(file)) {
            return replay.summary();
        }
    }

    /** The checksum that a replay has for each tick that has one. */
    static Map<Integer, Long> checksumsOf(Path file) throws ReplayException {
        var checksums = new TreeMap<Integer, Long>();
        try (Replay replay = Replay.open(file);
                RowCursor rows = replay.rows()) {
            while (rows.next()) {
                if (rows.row().hasChecksum()) {
                    checksums.put(rows.row().tick(), rows.row().checksum());
                }
            }
        }
        return checksums;
    }
}
