package dev.rowlock.net.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.QuickSlice;
import dev.rowlock.net.replay.Verdict.Divergence;
import dev.rowlock.net.replay.Verdict.Status;
import dev.rowlock.sim.state.ColumnName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordedMatchTest {
    private static final Drift FAULTY = Drift.onTick(200, boats -> boats.x[1]++);
    private static final Optional<Divergence> AT_210 = Optional.of(new Divergence(210, 180, Optional.empty()));

    private Regatta match;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        match = new Regatta(folder);
    }

    @Test
    void bothPeersReplaysVerifyToTheSameChecksum() throws ReplayException {
        match.play();
        Verdict host = Regatta.verifyEveryWay(match.hostFile, Drift.SOUND);
        Verdict joiner = verifyJoiner(Drift.SOUND);
        assertEquals(List.of(Status.OK, Status.OK), List.of(host.status(), joiner.status()));
        assertEquals(List.of(Regatta.LAST_TICK, Regatta.LAST_TICK), List.of(host.ticks(), joiner.ticks()));
        assertEquals(host.checksum(), joiner.checksum());
    }

    @Test
    void aHealedJoinersReplayIsHealedWhicheverSideThisBuildTakes() throws ReplayException {
        match.joinersBuild = FAULTY;
        match.play();
        Verdict host = Regatta.verifyEveryWay(match.hostFile, Drift.SOUND);
        Verdict joiner = verifyJoiner(Drift.SOUND);
        assertEquals(List.of(Status.OK, Status.HEALED), List.of(host.status(), joiner.status()));
        assertEquals(AT_210, joiner.divergence());
        assertEquals(host.checksum(), joiner.checksum());
        assertEquals(joiner, verifyJoiner(FAULTY));
    }

    @Test
    void theJoinerKeepsItsOwnChecksumsUntilItHealsWithinTwoSeconds() throws ReplayException {
        match.joinersBuild = FAULTY;
        match.host.checksumEvery(1);
        match.play();
        int healedTick = Regatta.summaryOf(match.joinerFile)
                .desyncs()
                .get(0)
                .healedTick()
                .orElseThrow();
        Map<Integer, Long> hosts = Regatta.checksumsOf(match.hostFile);
        Map<Integer, Long> joiners = Regatta.checksumsOf(match.joinerFile);
        assertEquals(hosts.keySet(), joiners.keySet());
        assertEquals(
                IntStream.rangeClosed(200, healedTick).boxed().toList(),
                hosts.keySet().stream()
                        .filter(tick -> !hosts.get(tick).equals(joiners.get(tick)))
                        .toList());
        assertTrue(healedTick <= 200 + 2 * Drift.SOUND.tickRate(), "healed at " + healedTick);
    }

    @Test
    void aHealDoesNotExcuseADifferenceBeforeItOrAfterItOrWithBothSides() throws ReplayException {
        match.joinersBuild = FAULTY;
        match.play();
        for (int[] faultAndSeen : new int[][] {{100, 120}, {190, 210}, {320, 330}}) {
            Verdict verdict = verifyJoiner(Drift.onTick(faultAndSeen[0], boats -> boats.x[2]++));
            assertEquals(Status.DIVERGED, verdict.status());
            assertEquals(faultAndSeen[1], verdict.divergence().orElseThrow().tick());
        }
    }

    @Test
    void aBuildOnTheHostsSideMustReproduceTheHeal() throws ReplayException {
        match.joinersBuild = FAULTY;
        match.roundTrip = Duration.ofSeconds(1);
        match.play();
        Verdict verdict = verifyJoiner(Drift.onTick(211, boats -> boats.x[2]++));
        assertEquals(Status.DIVERGED, verdict.status());
        assertTrue(verdict.message().contains("boats[2].x"), verdict.message());
    }

    @Test
    void aJoinerThatLeavesUnhealedDivergesWhicheverSideThisBuildTakes() throws ReplayException {
        match.joinersBuild = FAULTY;
        match.joinerLeavesAtTick = 210;
        match.play();
        Verdict asHost = verifyJoiner(Drift.SOUND);
        Verdict asJoiner = verifyJoiner(FAULTY);
        assertEquals(List.of(Status.DIVERGED, Status.DIVERGED), List.of(asHost.status(), asJoiner.status()));
        assertEquals(List.of(AT_210, AT_210), List.of(asHost.divergence(), asJoiner.divergence()));
        assertTrue(asHost.message().endsWith("agrees with the host."), asHost.message());
        assertTrue(asJoiner.message().endsWith("agrees with that peer."), asJoiner.message());
    }

    @Test
    void aKeyframeTakenBeforeTheDesyncWasNoticedIsNotHeldAgainstIt() throws ReplayException {
        match.host.checksumEvery(40);
        match.joiner.observer(Regatta.fault(Drift.KEYFRAME_TICKS - 5, Regatta.BOAT_X));
        match.play();
        assertEquals(
                List.of(Drift.KEYFRAME_TICKS),
                Regatta.summaryOf(match.joinerFile).disputedKeyframes().stream()
                        .map(Keyframe::tick)
                        .toList());
        assertEquals(Status.HEALED, verifyJoiner(Drift.SOUND).status());
    }

    @Test
    void eachOfSeveralDesyncsIsListedAndTheFirstReported() throws ReplayException {
        match.joiner.observer(Regatta.fault(200, Regatta.BOAT_X)).observer(Regatta.fault(350, Regatta.BOAT_X));
        match.play();
        assertEquals(
                List.of(210, 360),
                Regatta.summaryOf(match.joinerFile).desyncs().stream()
                        .map(RecordedDesync::tick)
                        .toList());
        Verdict verdict = verifyJoiner(Drift.SOUND);
        assertEquals(AT_210, verdict.divergence());
        assertTrue(verdict.message().contains("and 1 more"), verdict.message());
    }

    @ParameterizedTest
    @CsvSource({"true, 1", "true, 150", "true, 400", "false, 1", "false, 150", "false, 400"})
    void aFaultInTheStatesOwnTickHealsEvenOnAKeyframeOrTheLastRow(boolean onHost, int tick) throws ReplayException {
        expectHealed(match, onHost, tick, new ColumnName("match", "tick"));
    }

    @AddLifecycleHook(QuickSlice.class)
    @Property(tries = 20, seed = "4")
    void aFaultOnEitherPeerInAnyColumnAtAnyTickHeals(
            @ForAll boolean onHost,
            @ForAll @IntRange(min = 1, max = Regatta.LAST_TICK) int tick,
            @ForAll @IntRange(max = 1000) int pick)
            throws IOException, ReplayException {
        List<ColumnName> columns = new Voyage(Drift.SOUND)
                .simulation.state().schema().columnNames().stream()
                        // A host that believes itself paused waits for a resume that nobody here sends.
                        .filter(name -> !name.column().startsWith("$")
                                && !(onHost && name.column().equals("paused")))
                        .toList();
        Path folder = Files.createTempDirectory("regatta");
        var regatta = new Regatta(folder);
        try {
            expectHealed(regatta, onHost, tick, columns.get(pick % columns.size()));
        } finally {
            for (Path path : List.of(regatta.hostFile, regatta.joinerFile, folder)) {
                Files.deleteIfExists(path);
            }
        }
    }

    private static void expectHealed(Regatta regatta, boolean onHost, int tick, ColumnName column)
            throws ReplayException {
        (onHost ? regatta.host : regatta.joiner).observer(Regatta.fault(tick, column));
        assertEquals(tick, regatta.play().get(0).tick());
        Verdict host = Regatta.verifyEveryWay(regatta.hostFile, Drift.SOUND);
        Verdict joiner = Regatta.verifyEveryWay(regatta.joinerFile, Drift.SOUND);
        assertEquals(onHost ? Status.DIVERGED : Status.OK, host.status(), host.message());
        assertEquals(Status.HEALED, joiner.status(), joiner.message());
        assertEquals(Regatta.LAST_TICK, joiner.ticks());
        assertEquals(host.checksum(), joiner.checksum());
        Divergence seen = joiner.divergence().orElseThrow();
        assertTrue(seen.lastAgreedTick() < tick && tick <= seen.tick(), joiner.message());
    }

    private Verdict verifyJoiner(Drift game) {
        return Regatta.verifyEveryWay(match.joinerFile, game);
    }
}
