package dev.rowlock.golden.dungeon;

import static dev.rowlock.golden.dungeon.Hurried.GAME;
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
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** The whole game thread at once: bots, protocol, simulation, evidence and recording, on a host and three joiners. */
class DungeonMatchAllocationTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final LinkConditions LINK = LinkConditions.PERFECT
            .withDelay(Duration.ofMillis(50))
            .withJitter(Duration.ofMillis(15))
            .withLoss(0.05);
    private static final int MAX_RUNS = 10;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    static final List<String> MODES =
            Boolean.getBoolean("slow") ? List.of("survival", "delve", "arena") : List.of("arena");

    /** What comes once the bots have done the rest, and let go. */
    private static final Set<String> DEFEAT = Set.of("down", "runEnded", "runStarted");

    private static final Map<String, Set<String>> AWAITED = Map.of(
            "survival",
            Set.of("levelUp", "pick", "down", "bossArrived", "bossSlain", "runEnded", "runStarted"),
            "delve",
            Set.of(
                    "levelUp",
                    "pick",
                    "bossSlain",
                    "itemTaken",
                    "arrived",
                    "gearPacked",
                    "questCompleted",
                    "championSlain"),
            "arena",
            Set.of("roundStarted", "spawned", "frag", "itemTaken", "roundWon"));

    // Every run is the same match, so anything that our code allocates shows in all of them. What shows in
    // only some is the JVM loading classes and compiling.
    @ParameterizedTest
    @FieldSource("MODES")
    void aRecordedMatchAllocatesNothingThroughLevelUpsBossesAndNewPlaces(String mode, @TempDir Path folder)
            throws ReplayException {
        var bytesPerRun = new ArrayList<Long>();
        while (bytesPerRun.size() < MAX_RUNS && !bytesPerRun.contains(0L)) {
            bytesPerRun.add(playAndCountBytes(mode, folder));
        }
        assertTrue(bytesPerRun.contains(0L), "Bytes allocated in each run: " + bytesPerRun);
    }

    private long playAndCountBytes(String mode, Path folder) throws ReplayException {
        var network = new SimulatedNetwork(4);
        var peers = new ArrayList<Peer>();
        for (String name : List.of("host", "a", "b", "c")) {
            peers.add(new Peer(mode, network.addNode(name), folder.resolve(name + ".replay")));
        }
        network.runFor(Duration.ofSeconds(2));
        peers.forEach(peer -> peer.startCounting(AWAITED.get(mode)));
        network.runUntil(() -> DEFEAT.containsAll(peers.get(0).unseen), PATIENCE);
        peers.forEach(peer -> peer.match.localPilots().get(0).setAutopilot(false));
        network.runUntil(() -> peers.stream().allMatch(peer -> peer.unseen.isEmpty()), PATIENCE);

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

    private static final class Peer {
        final Recorder recorder;
        final Match<World> match;
        final Set<String> unseen = new TreeSet<>();
        long allocatedBytes;

        Peer(String mode, SimulatedNode node, Path replay) throws ReplayException {
            recorder = Recorder.replace(replay, Recorder.Mode.LIVE);
            MatchConfig config = new MatchConfig().startWith(4).autopilot(true).observer(recorder);
            if (node.address().equals("host")) {
                match = Match.host(GAME, Hurried.setup(mode, 4), node.transport(), config);
            } else {
                node.setConditions(LINK);
                match = Match.join(GAME, node.transport(), "host", config);
            }
            node.onFrame(this::frame);
        }

        void startCounting(Set<String> awaited) {
            allocatedBytes = 0;
            unseen.addAll(awaited);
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
