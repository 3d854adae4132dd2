package dev.rowlock.net.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.replay.Recorder.Mode;
import dev.rowlock.net.replay.Verdict.Status;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Setup;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordedMatchTest {
    private static final int LAST_TICK = 400;

    private Path hostFile;
    private Path joinerFile;

    @BeforeEach
    void chooseFiles(@TempDir Path folder) {
        hostFile = folder.resolve("host.replay");
        joinerFile = folder.resolve("joiner.replay");
    }

    @Test
    void bothPeersReplaysVerifyToTheSameChecksum() throws ReplayException {
        playAgainst(Drift.SOUND);
        Verdict host = verify(hostFile, Drift.SOUND);
        Verdict joiner = verify(joinerFile, Drift.SOUND);
        assertEquals(List.of(Status.OK, Status.OK), List.of(host.status(), joiner.status()));
        assertEquals(List.of(LAST_TICK, LAST_TICK), List.of(host.ticks(), joiner.ticks()));
        assertEquals(host.checksum(), joiner.checksum());
    }

    @Test
    void aHealedJoinersReplayIsHealedWhicheverSideThisBuildTakes() throws ReplayException {
        Drift faulty = Drift.onTick(200, boats -> boats.x[1]++);
        playAgainst(faulty);
        assertEquals(Status.OK, verify(hostFile, Drift.SOUND).status());
        Verdict asHost = verify(joinerFile, Drift.SOUND);
        assertEquals(Status.HEALED, asHost.status());
        assertEquals(Optional.of(new Verdict.Divergence(210, 180, Optional.empty())), asHost.divergence());
        assertEquals(asHost, verify(joinerFile, faulty));
    }

    private void playAgainst(Drift joinersBuild) throws ReplayException {
        var network = new SimulatedNetwork(1);
        SimulatedNode hostNode = network.addNode("host");
        SimulatedNode joinerNode = network.addNode("joiner");
        try (var hostRecorder = Recorder.create(hostFile, Mode.LIVE);
                var joinerRecorder = Recorder.create(joinerFile, Mode.LIVE);
                var host = Match.host(
                        Drift.SOUND,
                        Setup.of(Drift.SOUND, 1),
                        hostNode.transport(),
                        new MatchConfig().lastTick(LAST_TICK).observer(hostRecorder));
                var joiner = Match.join(
                        joinersBuild, joinerNode.transport(), "host", new MatchConfig().observer(joinerRecorder))) {
            hostNode.onFrame(host::poll);
            joinerNode.onFrame(joiner::poll);
            assertTrue(network.runUntil(() -> host.isOver() && joiner.isOver(), Duration.ofMinutes(2)));
        }
    }

    private static Verdict verify(Path file, Drift game) {
        return Verifier.cold(List.of(game), 2).verify(file);
    }
}
