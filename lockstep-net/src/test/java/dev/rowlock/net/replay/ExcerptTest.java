package dev.rowlock.net.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.replay.Excerpt.Span;
import dev.rowlock.net.replay.Verdict.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExcerptTest {
    private Regatta match;
    private Path out;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        match = new Regatta(folder);
        out = folder.resolve("out.replay");
    }

    @Test
    void anyStretchVerifiesByItselfWithItsOwnChecksumsAndPilots() throws ReplayException {
        match.isTraced = true;
        match.play();
        var all = new TreeMap<>(Regatta.checksumsOf(match.hostFile));
        int[] ends = {0, 1, 149, 150, 151, 333, 400};
        for (int from : ends) {
            for (int to :
                    IntStream.of(ends).filter(end -> end >= from && end > 0).toArray()) {
                assertEquals(new Span(from, to), trim(match.hostFile, from, to));
                Verdict verdict = Regatta.verifyEveryWay(out, Drift.SOUND);
                assertEquals(Status.OK, verdict.status(), verdict.message());
                assertEquals(to, verdict.ticks());
                assertEquals(all.subMap(from, from == 0, to, true), Regatta.checksumsOf(out));
                Summary summary = Regatta.summaryOf(out);
                assertEquals(
                        from == 0 ? Keyframe.Type.START : Keyframe.Type.JOIN,
                        summary.keyframes().get(0).type());
                assertEquals(Regatta.summaryOf(match.hostFile).pilots(), summary.pilots());
            }
        }
    }

    @Test
    void trimmingNothingAwayGivesTheSameBytesWithTraceAndHeal() throws IOException, ReplayException {
        match.isTraced = true;
        match.joiner.observer(Regatta.fault(200, Regatta.BOAT_X));
        match.play();
        trim(match.joinerFile, 0, Regatta.LAST_TICK);
        assertEquals(-1, Files.mismatch(match.joinerFile, out));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCutWithinADesyncIsWidenedToAllOfIt(boolean faultIsOnHost) throws ReplayException {
        (faultIsOnHost ? match.host : match.joiner).observer(Regatta.fault(200, Regatta.BOAT_X));
        match.play();
        List<RecordedDesync> desyncs = Regatta.summaryOf(match.joinerFile).desyncs();
        Span span = trim(match.joinerFile, 205, 206);
        assertTrue(span.fromTick() <= 180, span::toString);
        assertEquals(desyncs.get(0).healedTick().orElseThrow(), span.toTick());
        assertEquals(Status.HEALED, Regatta.verifyEveryWay(out, Drift.SOUND).status());

        assertEquals(new Span(250, 350), trim(match.joinerFile, 250, 350));
        assertEquals(Status.OK, Regatta.verifyEveryWay(out, Drift.SOUND).status());
    }

    @Test
    void aCutOfAStretchThatDivergesStillDivergesAndStillSuitsItsOwnBuild() throws ReplayException {
        Drift faulty = Drift.onTick(200, boats -> boats.x[0]++);
        Voyage.record(match.hostFile, faulty, 400);
        assertEquals(new Span(150, 300), trim(match.hostFile, 220, 230));
        assertEquals(
                210,
                Regatta.verifyEveryWay(out, Drift.SOUND)
                        .divergence()
                        .orElseThrow()
                        .tick());
        assertEquals(Status.OK, Regatta.verifyEveryWay(out, faulty).status());
    }

    @Test
    void aSavedStateIsAReplayOfOneKeyframe() throws ReplayException {
        Voyage.record(match.hostFile, Drift.SOUND, 400);
        try (Replay replay = Replay.open(match.hostFile);
                Playhead<?> playhead = Playhead.open(replay, Drift.SOUND)) {
            playhead.seek(77);
            Excerpt.of(replay, out, false).saveState(playhead);
            expectSaved(77, playhead.simulation().state().dump());

            Keyframe stored = replay.keyframes().get(2);
            Excerpt.of(replay, out, true).saveState(stored);
            expectSaved(300, replay.state(stored).dump());
        }
    }

    @Test
    void theSourceIsNeverWrittenOver() throws ReplayException {
        Voyage.record(out, Drift.SOUND, 10);
        String message =
                assertThrows(ReplayException.class, () -> trim(out, 2, 5)).getMessage();
        assertTrue(message.contains("it is the replay being read"), message);
        assertEquals(10, Regatta.summaryOf(out).ticks());
    }

    private void expectSaved(int tick, String dump) throws ReplayException {
        try (Replay saved = Replay.open(out)) {
            assertEquals(0, saved.summary().rows());
            assertEquals(
                    List.of(tick),
                    saved.keyframes().stream().map(Keyframe::tick).toList());
            assertEquals(dump, saved.state(saved.keyframes().get(0)).dump());
        }
        assertEquals(Status.OK, Regatta.verifyEveryWay(out, Drift.SOUND).status());
    }

    private Span trim(Path file, int from, int to) throws ReplayException {
        try (Replay replay = Replay.open(file);
                Playhead<?> playhead = Playhead.open(replay, Drift.SOUND)) {
            return Excerpt.of(replay, out, true).trim(playhead, from, to);
        }
    }
}
