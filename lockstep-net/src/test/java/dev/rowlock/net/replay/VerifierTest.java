package dev.rowlock.net.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.match.Ending;
import dev.rowlock.net.replay.Recorder.Mode;
import dev.rowlock.net.replay.Verdict.Divergence;
import dev.rowlock.net.replay.Verdict.Status;
import dev.rowlock.sim.content.ContentException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifierTest {
    private static final int TICKS = 1_000;

    private Path file;

    @BeforeEach
    void chooseFile(@TempDir Path folder) {
        file = folder.resolve("match.replay");
    }

    @Test
    void aSoundReplayIsOkWithItsFinalChecksum() throws ReplayException {
        long checksum = Voyage.record(file, Drift.SOUND, TICKS);
        Verdict verdict = verifyEveryWay(Drift.SOUND);
        assertEquals(Status.OK, verdict.status());
        assertEquals(TICKS, verdict.ticks());
        assertEquals(OptionalLong.of(checksum), verdict.checksum());
    }

    @Test
    void aMatchOfNoRowsAndOneThatEndsOnAKeyframeAreOk() throws ReplayException {
        Voyage.record(file, Drift.SOUND, Drift.KEYFRAME_TICKS);
        assertEquals(Status.OK, verifyEveryWay(Drift.SOUND).status());
        try (var recorder = Recorder.replace(file, Mode.OFFLINE)) {
            new Voyage(Drift.SOUND).watchedBy(recorder);
            recorder.onEnd(Voyage.FINISHED);
        }
        assertEquals(Status.OK, verifyEveryWay(Drift.SOUND).status());
    }

    @Test
    void aRecordingBegunInMidMatchAndNeverEndedIsIncomplete() throws ReplayException {
        Voyage voyage = new Voyage(Drift.SOUND).board().sail(77);
        try (var recorder = Recorder.create(file, Mode.OFFLINE)) {
            voyage.watchedBy(recorder).sail(400);
        }
        Verdict verdict = verifyEveryWay(Drift.SOUND);
        assertEquals(Status.INCOMPLETE, verdict.status());
        assertEquals(OptionalLong.of(voyage.simulation.checksum()), verdict.checksum());
    }

    @Test
    void theEarliestOfManyDivergencesIsReportedWithItsWindow() throws ReplayException {
        Voyage.record(file, Drift.SOUND, TICKS);
        Drift changed =
                Drift.with((rules, boats) -> rules.system("bug", () -> boats.x[3] += rules.tick() >= 400 ? 1 : 0));
        Verdict verdict = verifyEveryWay(changed);
        assertEquals(Optional.of(new Divergence(420, 390, Optional.empty())), verdict.divergence());
        assertEquals(
                file + " diverged at tick 420, after agreeing at tick 390: the checksum differs from the recorded one.",
                verdict.message());
    }

    @Test
    void aDifferenceThatWasOverwrittenShowsInTheChain() throws ReplayException {
        Voyage.record(file, Drift.SOUND, TICKS);
        Verdict verdict = verifyEveryWay(Drift.onTick(200, boats -> boats.gust[0]++));
        assertEquals(210, divergenceTick(verdict));
        assertTrue(verdict.message().contains("chain"));
    }

    @Test
    void aDifferenceAfterTheLastChecksumShowsInTheFinalKeyframe() throws ReplayException {
        Voyage.record(file, Drift.SOUND, TICKS);
        Verdict verdict = verifyEveryWay(Drift.onTick(995, boats -> boats.x[2]++));
        assertEquals(TICKS, divergenceTick(verdict));
        assertTrue(verdict.message().contains("boats[2].x"), verdict.message());
    }

    @Test
    void aStartThatIsNotTheSeededStateDivergesAtTickZero() throws ReplayException {
        Voyage.record(file, Drift.with((rules, boats) -> boats.x[5] = 1), TICKS);
        Verdict verdict = verifyEveryWay(Drift.SOUND);
        assertEquals(0, divergenceTick(verdict));
        assertTrue(verdict.message().contains("boats[5].x: 1 vs 0"), verdict.message());
    }

    @Test
    void undeclaredStateIsCaughtByBeginningCold() throws ReplayException {
        Drift forgetful = Drift.with((rules, boats) -> {
            int[] undeclared = {0};
            rules.system("bug", () -> boats.x[0] += undeclared[0]++);
        });
        Voyage.record(file, forgetful, TICKS);
        assertEquals(180, divergenceTick(verifyCold(forgetful)));
        assertEquals(Status.OK, verifyContinuously(forgetful).status());
    }

    @Test
    void hiddenStateThatBuildsUpIsCaughtByRunningContinuously() throws ReplayException {
        Voyage.record(file, Drift.SOUND, TICKS);
        Drift leaky = Drift.with((rules, boats) -> {
            int[] age = {0};
            rules.system("bug", () -> boats.x[0] += ++age[0] > 500 ? 1 : 0);
        });
        assertEquals(Status.OK, verifyCold(leaky).status());
        assertEquals(510, divergenceTick(verifyContinuously(leaky)));
    }

    @Test
    void aCounterSharedBetweenSimulationsGetsOneVerdictOnAnyNumberOfThreads() throws ReplayException {
        var shared = new AtomicInteger();
        Drift counting =
                Drift.with((rules, boats) -> rules.system("bug", () -> boats.x[0] += shared.getAndIncrement()));
        Voyage.record(file, counting, TICKS);
        for (int jobs = 1; jobs <= 8; jobs++) {
            shared.set(0);
            assertEquals(
                    30, divergenceTick(Verifier.cold(List.of(counting), jobs).verify(file)));
        }
    }

    @Test
    void gameCodeThatThrowsIsReportedWithItsTick() throws ReplayException {
        Voyage.record(file, Drift.SOUND, TICKS);
        Verdict verdict = verifyCold(Drift.onTick(333, boats -> boats.x[99]++));
        assertEquals(333, divergenceTick(verdict));
        assertInstanceOf(
                ArrayIndexOutOfBoundsException.class,
                verdict.divergence().orElseThrow().thrown().orElseThrow());
        assertTrue(verdict.message().contains("the game's code threw"));
        assertEquals(0, divergenceTick(verifyCold(Drift.with((rules, boats) -> boats.x[99]++))));
    }

    @Test
    void aMatchThatCrashedInMidTickLeavesAReplayThatAgrees() throws ReplayException {
        Drift crashing = Drift.onTick(200, boats -> boats.x[99]++);
        try (var recorder = Recorder.create(file, Mode.OFFLINE)) {
            Voyage voyage = new Voyage(crashing).watchedBy(recorder).board();
            assertThrows(ArrayIndexOutOfBoundsException.class, () -> voyage.sail(TICKS));
            recorder.onEnd(new Ending(Ending.Reason.QUIT, "You left."));
        }
        Verdict verdict = verifyEveryWay(crashing);
        assertEquals(Status.OK, verdict.status());
        assertEquals(199, verdict.ticks());
    }

    @Test
    void otherRulesAreNamedAndNotRun() throws ReplayException {
        Voyage.record(file, Drift.SOUND, TICKS);
        List<Drift> others = List.of(
                new Drift(2, (rules, boats) -> {}),
                Drift.with((rules, boats) -> rules.state().random("tide")),
                Drift.with((rules, boats) -> {
                    throw new ContentException("boats.json", "hop", "it is no longer used");
                }));
        for (Drift other : others) {
            Verdict verdict = verifyEveryWay(other);
            assertEquals("other-rules", verdict.status().label());
            assertTrue(verdict.message().contains("recorded under drift rules 1"), verdict.message());
        }
        assertEquals(
                Status.OTHER_RULES, Verifier.cold(List.of(), 1).verify(file).status());
    }

    private Verdict verifyEveryWay(Drift game) {
        Verdict verdict = verifyCold(game);
        assertEquals(verdict, verifyContinuously(game));
        return verdict;
    }

    private Verdict verifyCold(Drift game) {
        Verdict serial = Verifier.cold(List.of(game), 1).verify(file);
        for (int jobs : new int[] {2, 5, 64}) {
            Verdict parallel = Verifier.cold(List.of(game), jobs).verify(file);
            assertEquals(serial.message(), parallel.message());
            assertEquals(serial.checksum(), parallel.checksum());
        }
        return serial;
    }

    private Verdict verifyContinuously(Drift game) {
        return Verifier.continuous(List.of(game), 2).verify(file);
    }

    private static int divergenceTick(Verdict verdict) {
        assertEquals(Status.DIVERGED, verdict.status(), verdict.message());
        return verdict.divergence().orElseThrow().tick();
    }
}
