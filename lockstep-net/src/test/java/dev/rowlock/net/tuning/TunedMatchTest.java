package dev.rowlock.net.tuning;

import static dev.rowlock.net.tuning.Treadmill.belt;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.net.tuning.Treadmill.World;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TunedMatchTest {
    private static final Treadmill GAME = new Treadmill();
    private static final LinkConditions LOSSY =
            LinkConditions.PERFECT.withDelay(Duration.ofMillis(50)).withLoss(0.1);

    private final SimulatedNetwork network = new SimulatedNetwork(7);
    private final SimulatedNode hostNode = network.addNode("host");
    private final List<String> notices = new ArrayList<>();
    private int joiners;

    @Test
    void aPatchAndATunableReachEveryPeerAndItsPredictionAndItsBot() {
        Match<World> host = host(GAME.content());
        Match<World> joiner = join("host", new MatchConfig().autopilot(true));
        await(() -> joiner.tick() > 30);

        assertTrue(host.patch(belt(7, 1)));
        assertTrue(host.tune("gear", 2));
        assertFalse(joiner.patch(belt(9, 1)));
        assertFalse(joiner.tune("gear", 3));

        await(() -> host.world().lanes().lastShout[0] == 7);
        int ticksAhead = joiner.shown().tick() - joiner.tick();
        assertTrue(ticksAhead > 0);
        assertEquals(
                14 * ticksAhead,
                joiner.world().distance() - joiner.simulation().world().distance());
        assertTrue(notices.containsAll(List.of("The host changed the content.", "The host set gear to 2.")));
        assertOneState(host, joiner);
        assertEquals(0, joiner.localPilots().get(0).presses().discarded());
    }

    @Test
    void aLateJoinerGetsTheModAndItsPatchAndHandsThemOnAsTheNextHost() {
        Match<World> first = host(belt(2, 3));
        await(() -> first.tick() > 10);
        first.patch(belt(5, 3));
        // Too long ago to catch up by rows, so the patch must come in a snapshot.
        await(() -> first.tick() > 1200);
        Match<World> heir = join("host", new MatchConfig());
        await(() -> heir.tick() > 1300);
        assertEquals(belt(5, 3), heir.simulation().content());
        assertEquals(belt(2, 3), heir.simulation().setup().content());

        first.quit();
        await(heir::isHost);
        Match<World> latest = join("joiner1", new MatchConfig());
        await(() -> latest.tick() > 1400);
        assertEquals(belt(5, 3), latest.simulation().content());

        assertTrue(heir.patch(belt(6, 3)));
        await(() -> latest.world().belt().speed() == 6);
        assertOneState(heir, latest);
    }

    @Test
    void aLargeModAndALargePatchCrossALossyLink() {
        Match<World> host = host(withNoise(belt(2, 1), 0));
        Match<World> joiner = join("host", new MatchConfig());
        await(() -> joiner.tick() > 30);

        Content patched = withNoise(belt(3, 1), 1500);
        assertTrue(host.patch(patched));

        await(() -> joiner.simulation().content().equals(patched));
        assertOneState(host, joiner);
        ContentException tooMuch = assertThrows(ContentException.class, () -> host.patch(withNoise(belt(3, 1), 2500)));
        assertTrue(tooMuch.getMessage().contains("a patch holds 32000"), tooMuch.getMessage());
    }

    @Test
    void everyEventComesOnceAsATypeOfTheWorldOnShowThoughAPollSpansAPatch() {
        Match<World> host = host(GAME.content(), new MatchConfig().script((simulation, desk) -> {
                    if (simulation.tick() == 21) {
                        desk.issue(simulation.patchCommand(belt(4, 1)));
                    }
                }));
        hostNode.setFrameTime(Duration.ofMillis(100), Duration.ZERO);
        var sources = new ArrayList<Integer>();
        hostNode.onFrame(now -> {
            host.poll(now);
            for (int i = 0; i < host.events().size(); i++) {
                assertSame(host.world().moved(), host.events().type(i));
                sources.add(host.events().source(i));
            }
        });

        await(() -> host.simulation().content().equals(belt(4, 1)) && host.tick() > 40);

        assertEquals(IntStream.rangeClosed(1, host.tick()).boxed().toList(), sources);
    }

    private Match<World> host(Content content) {
        return host(content, new MatchConfig());
    }

    private Match<World> host(Content content, MatchConfig config) {
        config.startWith(1);
        Match<World> match = Match.host(GAME, Setup.of(GAME, 1).withContent(content), hostNode.transport(), config);
        hostNode.onFrame(match::poll);
        return match;
    }

    private Match<World> join(String address, MatchConfig config) {
        SimulatedNode node = network.addNode("joiner" + ++joiners);
        node.setConditions(LOSSY);
        config.notices(notices::add).predictionBudget(Duration.ofMillis(4), () -> 0);
        Match<World> match = Match.join(GAME, node.transport(), address, config);
        node.onFrame(match::poll);
        return match;
    }

    /** Adds 20,000 numbers that do not compress, of which so many are changed. */
    private static Content withNoise(Content content, int changed) {
        var random = new SplittableRandom(1);
        String numbers = IntStream.range(0, 20_000)
                .mapToObj(i -> Integer.toString(random.nextInt(1_000_000_000) + (i < changed ? 1 : 0)))
                .collect(Collectors.joining(",", "[", "]"));
        return content.with("noise.json", numbers.getBytes(UTF_8));
    }

    private void assertOneState(Match<World> host, Match<World> joiner) {
        assertTrue(host.pause());
        await(() -> joiner.simulation().isPaused());
        assertEquals(
                host.simulation().state().chain(), joiner.simulation().state().chain());
        assertEquals(List.of(), host.desyncs());
    }

    private void await(BooleanSupplier condition) {
        assertTrue(network.runUntil(condition, Duration.ofSeconds(60)), notices::toString);
    }
}
