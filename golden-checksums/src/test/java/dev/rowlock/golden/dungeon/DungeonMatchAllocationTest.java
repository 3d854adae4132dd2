package dev.rowlock.golden.dungeon;

import static dev.rowlock.golden.dungeon.DungeonScenario.GAME;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole game thread at once: bots, protocol, simulation, evidence and recording, on a host and three joiners. */
class DungeonMatchAllocationTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final LinkConditions LINK = LinkConditions.PERFECT
            .withDelay(Duration.ofMillis(50))
            .withJitter(Duration.ofMillis(15))
            .withLoss(0.05);
    private static final int MAX_RUNS = 10;

    private final Content content = DungeonScenario.hurriedContent();

    // Every run is the same match, so anything that our code allocates shows in all of them. What shows in
    // only some is the JVM loading classes and compiling.
    @Test
    void aRecordedMatchAllocatesNothingThroughLevelUpsDeathsBossesAndANewRun(@TempDir Path folder)
            throws ReplayException {
        var bytesPerRun = new ArrayList<Long>();
        while (bytesPerRun.size() < MAX_RUNS && !bytesPerRun.contains(0L)) {
            bytesPerRun.add(playAndCountBytes(folder));
        }
        assertTrue(bytesPerRun.contains(0L), "Bytes allocated in each run: " + bytesPerRun);
    }

    private long playAndCountBytes(Path folder) throws ReplayException {
        var network = new SimulatedNetwork(4);
        var peers = new ArrayList<Peer>();
        for (String name : List.of("host", "a", "b", "c")) {
            peers.add(new Peer(network.addNode(name), folder.resolve(name + ".replay")));
        }
        network.runFor(Duration.ofSeconds(2));
        peers.forEach(Peer::startCounting);
        network.runFor(Duration.ofSeconds(45));
        peers.forEach(peer -> peer.match.localPilots().get(0).setAutopilot(false));
        network.runFor(Duration.ofSeconds(45));

        long bytes = 0;
        for (Peer peer : peers) {
            assertEquals(Set.of(), peer.unseen);
            assertEquals(Match.Phase.PLAYING, peer.match.phase());
            assertEquals(List.of(), peer.match.desyncs());
            peer.match.close();
            peer.recorder.close();
            assertEquals(Optional.empty(), peer.recorder.failure());
            bytes += peer.allocatedBytes;
        }
        return bytes;
    }

    private final class Peer {
        final Recorder recorder;
        final Match<World> match;
        final Set<String> unseen = new TreeSet<>();
        long allocatedBytes;

        Peer(SimulatedNode node, Path replay) throws ReplayException {
            recorder = Recorder.replace(replay, Recorder.Mode.LIVE);
            MatchConfig config = new MatchConfig().startWith(4).autopilot(true).observer(recorder);
            if (node.address().equals("host")) {
                match = Match.host(GAME, Setup.of(GAME, 4).withContent(content), node.transport(), config);
            } else {
                node.setConditions(LINK);
                match = Match.join(GAME, content, node.transport(), "host", config);
            }
            node.onFrame(this::frame);
        }

        void startCounting() {
            allocatedBytes = 0;
            unseen.addAll(Set.of("levelUp", "pick", "down", "bossArrived", "bossSlain", "runEnded", "runStarted"));
        }

        private void frame(long nowNanos) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            match.poll(nowNanos);
            allocatedBytes += THREADS.getCurrentThreadAllocatedBytes() - before;
            for (int i = 0; i < match.events().size(); i++) {
                unseen.remove(match.events().type(i).name());
            }
        }
    }
}
