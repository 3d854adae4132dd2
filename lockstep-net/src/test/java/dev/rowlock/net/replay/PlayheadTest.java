package dev.rowlock.net.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.replay.Recorder.Mode;
import dev.rowlock.sim.state.ColumnName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayheadTest {
    @TempDir
    Path folder;

    @Test
    void seekingInAnyOrderArrivesAtTheStateThatWasRecorded() throws ReplayException {
        Path file = folder.resolve("a.replay");
        var checksums = new ArrayList<Long>();
        try (var recorder = Recorder.create(file, Mode.OFFLINE)) {
            Voyage voyage = new Voyage(Drift.SOUND).watchedBy(recorder);
            checksums.add(voyage.simulation.checksum());
            voyage.board();
            for (int tick = 1; tick <= 400; tick++) {
                checksums.add(voyage.sail(1).simulation.checksum());
            }
        }
        try (Replay replay = Replay.open(file);
                Playhead<?> playhead = Playhead.open(replay, Drift.SOUND)) {
            assertEquals(new Timeline(replay.summary().keyframes(), 400, false), playhead.timeline());
            assertTrue(playhead.next());
            for (int i = 0; i < 802; i++) {
                int tick = i * 97 % 401;
                playhead.seek(tick);
                assertEquals(tick, playhead.tick());
                assertEquals(checksums.get(tick), playhead.simulation().checksum());
            }
            assertThrows(IllegalArgumentException.class, () -> playhead.seek(401));
        }
    }

    @Test
    void aSeekPlaysNoMoreThanTheRowsSinceAKeyframe() throws ReplayException {
        Path file = folder.resolve("a.replay");
        var ticksPlayed = new AtomicInteger();
        Voyage.record(file, Drift.SOUND, 3_000);
        Drift counting = Drift.with((rules, boats) -> rules.system("count", ticksPlayed::incrementAndGet));
        try (Replay replay = Replay.open(file);
                Playhead<?> playhead = Playhead.open(replay, counting)) {
            playhead.seek(2_710);
            playhead.seek(2_715);
            playhead.seek(2_715);
            playhead.seek(303);
            assertEquals(10 + 5 + 3, ticksPlayed.get());
        }
    }

    @Test
    void playingThroughAHealTakesTheHostsStateEvenWithAWrongTickInIt() throws ReplayException {
        var match = new Regatta(folder);
        match.host.observer(Regatta.fault(200, new ColumnName("match", "tick")));
        match.play();
        try (Replay replay = Replay.open(match.joinerFile);
                Playhead<?> playhead = Playhead.open(replay, Drift.SOUND)) {
            var disputedTicks = new ArrayList<Integer>();
            while (playhead.next()) {
                assertTrue(playhead.simulation().agreesWith(playhead.row()));
                if (playhead.hostDisagreed()) {
                    disputedTicks.add(playhead.tick());
                }
            }
            assertEquals(List.of(210), disputedTicks);
            playhead.seek(270);
            assertEquals(
                    List.of(270, 271),
                    List.of(playhead.tick(), playhead.simulation().tick()));
            assertEquals(
                    Regatta.checksumsOf(match.hostFile).get(270),
                    playhead.simulation().checksum());
        }
    }

    @Test
    void itKnowsWhereThisBuildDoesNotReproduceTheRecording() throws ReplayException {
        Path file = folder.resolve("a.replay");
        Voyage.record(file, Drift.onTick(200, boats -> boats.x[0]++), 400);
        try (Replay replay = Replay.open(file);
                Playhead<?> playhead = Playhead.open(replay, Drift.SOUND)) {
            for (int tick = 0; tick <= 400; tick++) {
                assertEquals(tick <= 180 || tick >= 300, playhead.reproduces(tick), "at tick " + tick);
            }
        }
    }

    @Test
    void otherRulesAreRefused() throws ReplayException {
        Path file = folder.resolve("a.replay");
        Voyage.record(file, Drift.SOUND, 5);
        try (Replay replay = Replay.open(file)) {
            for (List<Drift> games : List.of(List.<Drift>of(), List.of(new Drift(2, (rules, boats) -> {})))) {
                assertEquals(
                        ReplayException.Kind.OTHER_RULES,
                        assertThrows(ReplayException.class, () -> Playhead.open(replay, games))
                                .kind());
            }
        }
    }
}
