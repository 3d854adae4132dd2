package dev.rowlock.golden.dungeon;

import static dev.rowlock.golden.dungeon.Hurried.GAME;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.delve.Journey;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Setup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class DelveOverTheNetworkTest {
    private static final LinkConditions LINK = LinkConditions.PERFECT
            .withDelay(Duration.ofMillis(50))
            .withJitter(Duration.ofMillis(15))
            .withLoss(0.05);
    private static final int LAST_TICK = 5 * 60 * 60;

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final List<Match<World>> peers = new ArrayList<>();

    @Test
    void fourBotsFinishAFloorAndItsBossThroughALateJoinAndAReconnectOnOneChecksum() {
        SimulatedNode hostNode = network.addNode("host");
        Match<World> host = Match.host(
                GAME,
                Setup.of(GAME, 1).withOption("mode", "delve"),
                hostNode.transport(),
                config().startWith(3).lastTick(LAST_TICK));
        play(hostNode, host);
        join("steady");
        SimulatedNode unlucky = join("unlucky");
        network.runFor(Duration.ofSeconds(20));
        World world = host.world();
        Journey journey = world.delve().orElseThrow().journey;
        int floor = world.stage().number.get();
        assertEquals(1, world.stage().depth.get());

        join("late");
        network.runFor(Duration.ofSeconds(10));
        assertEquals(4, world.pilots().livingCount());

        unlucky.cutFor(Duration.ofSeconds(10));
        network.runFor(Duration.ofSeconds(9));
        assertEquals(3, world.pilots().livingCount());
        network.runFor(Duration.ofSeconds(6));
        assertEquals(4, world.pilots().livingCount());

        while (!journey.isBossDead() && !host.isOver()) {
            network.runFor(Duration.ofMillis(100));
        }
        assertTrue(journey.isBossDead());
        assertEquals(floor, world.stage().number.get());

        assertTrue(network.runUntil(host::pause, Duration.ofSeconds(5)));
        network.runFor(Duration.ofSeconds(5));
        for (Match<World> peer : peers) {
            assertEquals(List.of(), peer.desyncs());
            assertEquals(host.simulation().tick(), peer.simulation().tick());
            assertEquals(host.simulation().checksum(), peer.simulation().checksum());
        }
    }

    private SimulatedNode join(String name) {
        SimulatedNode node = network.addNode(name);
        node.setConditions(LINK);
        play(node, Match.join(GAME, node.transport(), "host", config()));
        return node;
    }

    private void play(SimulatedNode node, Match<World> match) {
        node.onFrame(match::poll);
        peers.add(match);
    }

    private static MatchConfig config() {
        return new MatchConfig().autopilot(true).prediction(false);
    }
}
