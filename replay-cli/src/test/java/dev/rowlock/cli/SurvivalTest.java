package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.replay.Summary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestReporter;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Matches between real processes, of which some are killed, frozen or quit. The counter game prints every tick, which
 * shows when a peer is playing. Times are reported and not asserted, since they depend on the machine's load.
 */
@Execution(ExecutionMode.CONCURRENT)
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no SIGTERM or SIGSTOP")
@Tag("slow")
class SurvivalTest extends CommandTestBase {
    private static final String HOST = "host --game counter --mode prints --bot --json --bind 127.0.0.1 --port 0";
    private static final String JOIN = "join --game counter --bot --json --net-delay 50";
    private static final String TOOK_OVER = "so you host the match";
    private static final String STEPPED_DOWN = "so you join them";
    private static final String TICK = "tick ";
    private static final int SECOND = 60;

    /** In seconds. The first five of them wait in the frozen peer's socket. */
    private static final int LONGER_THAN_ROWS_ARE_KEPT = 22;

    private final TestReporter reporter;

    SurvivalTest(TestReporter reporter) {
        this.reporter = reporter;
    }

    @Test
    void aJoinerWhoIsKilledAndRestartedGetsTheSamePilotBack() throws IOException {
        OwnProcess host = launch(HOST);
        OwnProcess killed = launch(JOIN + " --name Bo", host.address());
        awaitPlay(killed, SECOND);
        killed.kill();

        OwnProcess restarted = launch(JOIN + " --name Bo", host.address());
        restarted.awaitSaying("Joined the match.");
        long start = System.nanoTime();
        awaitPlay(restarted, 1);
        report("from the welcome to play", start);

        List<Outcome> ends = finishInAgreement(List.of(restarted, host));
        assertEquals(List.of("Pilot 1", "Bo"), pilotsOf(ends.get(1)));
        assertTrue(ends.get(0).number("pressesApplied") > 0, "The pilot is not being flown");
    }

    @ParameterizedTest(name = "for {0} seconds")
    @ValueSource(ints = {15, LONGER_THAN_ROWS_ARE_KEPT})
    void aJoinerWhoIsFrozenGetsTheSamePilotBackAndRecordsOn(int seconds) throws IOException {

        OwnProcess host = launch(HOST);
        OwnProcess frozen = launch(JOIN + " --name Bo --record", folder.resolve("bo.replay"), host.address());
        awaitPlay(frozen, SECOND);
        frozen.signal("STOP");
        awaitPlay(host, seconds * SECOND);
        int missed = tickOf(host);

        frozen.signal("CONT");
        long start = System.nanoTime();
        frozen.await("it to catch up", () -> tickOf(frozen) > missed);
        report("from the thaw to play", start);

        List<Outcome> ends = finishInAgreement(List.of(frozen, host));
        assertEquals(List.of("Pilot 1", "Bo"), pilotsOf(ends.get(1)));
        run("verify", folder.resolve("bo.replay")).expect(0);
        if (seconds == LONGER_THAN_ROWS_ARE_KEPT) {
            assertEquals(List.of(folder.resolve("bo.replay"), folder.resolve("bo-2.replay")), replaysOf(ends.get(0)));
        }
    }

    @ParameterizedTest(name = "through a relay: {0}")
    @ValueSource(booleans = {false, true})
    void theOthersPlayOnWhenTheHostIsKilledAndThenItsSuccessorToo(boolean relayed) throws IOException {
        OwnProcess host = launch(HOST + " --pilots 4" + relayOption(relayed));
        List<OwnProcess> others = joinersOf(host, 3);

        for (String who : List.of("the host", "its successor")) {
            host.kill();
            host = awaitSuccessor("after killing " + who, others);
            others.remove(host);
        }

        List<Outcome> ends = finishInAgreement(List.of(others.get(0), host));
        assertTrue(ends.get(1).json().required("hosting").booleanValue());
    }

    @ParameterizedTest(name = "through a relay: {0}")
    @ValueSource(booleans = {false, true})
    void aHostWhoQuitsHandsOverAndComesBackByTheSuccessorsInvite(boolean relayed) throws IOException {
        OwnProcess host = launch(HOST + " --pilots 3 --name Ann" + relayOption(relayed));
        List<OwnProcess> others = joinersOf(host, 2);

        host.interrupt();
        OwnProcess successor = awaitSuccessor("after the host quit", others);
        others.remove(successor);
        expectReplayVerifies(host.finish().expect(0));
        String invite = successor.errSoFar().replaceFirst("(?s).*Invite: (\\S+).*", "$1");
        assertEquals(relayed, invite.equals(host.address()), invite);
        OwnProcess returned = launch(JOIN + " --name Ann", invite);

        List<Outcome> ends = finishInAgreement(List.of(returned, others.get(0), successor));
        assertEquals(List.of("Ann", "Pilot 2", "Pilot 3"), pilotsOf(ends.get(2)));
    }

    @Test
    void aHostKilledWhileEveryoneWaitsForItsCardHoldsNobodyUp() throws IOException {
        Path content = DungeonContent.withQuickLevelUp(folder);
        Path file = folder.resolve("host.replay");
        OwnProcess host = launch(
                "host --pilots 3 --seed 1 --json --bind 127.0.0.1 --port 0 --content", content, "--record", file);
        List<OwnProcess> others = new ArrayList<>();
        List<Path> files = List.of(folder.resolve("a.replay"), folder.resolve("b.replay"));
        for (Path own : files) {
            others.add(launch("join --bot --json --net-delay 50 --record", own, host.address()));
        }
        host.await(
                "both bots to pick",
                () -> summarySoFar(file)
                        .filter(summary -> summary.commands().getOrDefault("pick", 0L) >= 2)
                        .isPresent());
        int held = ticksSoFar(file);

        host.kill();
        long start = System.nanoTime();
        host.await(
                "a successor",
                () -> others.stream().anyMatch(peer -> peer.errSoFar().contains("under a new host")));
        report("after killing the host, to the welcome", start);
        host.await("play", () -> files.stream().allMatch(own -> ticksSoFar(own) > held + SECOND));

        assertEquals(held, ticksSoFar(file), "The host did not die in the hold");
        others.sort(Comparator.comparing(SurvivalTest::hasTakenOver));
        expectAgreementAfter(held, finish(others));
    }

    private String relayOption(boolean relayed) throws IOException {
        if (!relayed) {
            return "";
        }

        Running relay = launch("relay --port 0 --bind 127.0.0.1");
        relay.awaitSaying("Ctrl-C");
        return " --relay " + relay.errSoFar().replaceFirst("(?s).*(127\\.0\\.0\\.1:\\d+).*", "$1");
    }

    private List<OwnProcess> joinersOf(OwnProcess host, int count) throws IOException {
        List<OwnProcess> joiners = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            joiners.add(launch(JOIN, host.address()));
        }
        joiners.forEach(joiner -> awaitPlay(joiner, SECOND));
        return joiners;
    }

    /** Waits until all are playing again. Starved of time, two can take over, and then one must give way. */
    private OwnProcess awaitSuccessor(String cause, List<OwnProcess> survivors) {
        long start = System.nanoTime();
        survivors.get(0).await("a successor", () -> !successorsAmong(survivors).isEmpty());
        OwnProcess successor = successorsAmong(survivors).get(0);
        int handedOver = tickOf(successor);
        survivors.forEach(peer -> peer.await("play", () -> tickOf(peer) > handedOver));
        report(cause, start);

        survivors.forEach(peer -> awaitPlay(peer, SECOND));
        successor.await("a single host", () -> successorsAmong(survivors).size() == 1);
        survivors.forEach(peer -> awaitPlay(peer, SECOND));
        return successorsAmong(survivors).get(0);
    }

    /** Lets them play together for a while, and then has them quit in order. */
    private List<Outcome> finishInAgreement(List<OwnProcess> peers) {
        peers.forEach(peer -> awaitPlay(peer, 1));
        int together = peers.stream().mapToInt(SurvivalTest::tickOf).max().orElseThrow();
        peers.forEach(peer -> peer.await("play", () -> tickOf(peer) > together + 2 * SECOND));
        List<Outcome> ends = finish(peers);
        expectAgreementAfter(together, ends);
        return ends;
    }

    private void expectAgreementAfter(int tick, List<Outcome> ends) {
        ends.forEach(this::expectReplayVerifies);
        List<String> common = new ArrayList<>(checksumsOf(ends.get(0)));

        ends.forEach(end -> common.retainAll(checksumsOf(end)));
        assertFalse(common.isEmpty(), "They never agreed");
        String latest = common.get(common.size() - 1);
        assertTrue(Integer.parseInt(latest.replaceFirst(" .*", "")) > tick, () -> latest + " is not after " + tick);
    }

    private List<String> checksumsOf(Outcome end) {
        return run("checksums", end.text("replay")).expect(0).out().lines().toList();
    }

    private void report(String span, long startNanos) {
        reporter.publishEntry(span, (System.nanoTime() - startNanos) / 1_000_000 + " ms");
    }

    private static List<Outcome> finish(List<OwnProcess> peers) {
        List<Outcome> ends = new ArrayList<>();
        for (OwnProcess peer : peers) {
            peer.interrupt();
            ends.add(peer.finish().expect(0));
            assertEquals("quit", ends.get(ends.size() - 1).text("ended"));
        }
        return ends;
    }

    private static List<OwnProcess> successorsAmong(List<OwnProcess> peers) {
        return peers.stream().filter(SurvivalTest::hasTakenOver).toList();
    }

    private static boolean hasTakenOver(OwnProcess peer) {
        String said = peer.errSoFar();
        return said.lastIndexOf(TOOK_OVER) > said.lastIndexOf(STEPPED_DOWN);
    }

    private static void awaitPlay(OwnProcess peer, int ticks) {
        int until = tickOf(peer) + ticks;
        peer.await("tick " + until, () -> tickOf(peer) >= until);
    }

    private static int tickOf(OwnProcess peer) {
        String said = peer.errSoFar();
        int end = said.lastIndexOf(".\n");
        int line = said.lastIndexOf("\n" + TICK, end);
        return line < 0 ? 0 : Integer.parseInt(said, line + 1 + TICK.length(), said.indexOf('.', line), 10);
    }

    private static List<Path> replaysOf(Outcome end) {
        return end.json()
                .required("replays")
                .valueStream()
                .map(file -> Path.of(file.asString()))
                .toList();
    }

    private static List<String> pilotsOf(Outcome end) {
        return summarySoFar(Path.of(end.text("replay"))).orElseThrow().pilots().stream()
                .map(Summary.Pilot::name)
                .toList();
    }
}
