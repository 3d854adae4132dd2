package dev.rowlock.net.tuning;

import static dev.rowlock.net.tuning.Treadmill.belt;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.net.match.HostScript;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.replay.Excerpt;
import dev.rowlock.net.replay.Playhead;
import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.Verdict;
import dev.rowlock.net.replay.Verifier;
import dev.rowlock.net.tuning.Treadmill.World;
import dev.rowlock.sim.Setup;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TunedReplayTest {
    private static final Treadmill GAME = new Treadmill();
    private static final int LAST_TICK = 6000;
    private static final HostScript CHANGES = (simulation, desk) -> {
        switch (simulation.tick()) {
            case 999 -> desk.issue(simulation.patchCommand(belt(5, 2)));
            case 2000 -> desk.issue(simulation.tunables().command("gear", 3));
            case 3999 -> desk.issue(simulation.patchCommand(belt(2, 2)));
            default -> {}
        }
    };

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void record() throws ReplayException {
        file = folder.resolve("tuned.replay");
        MatchConfig config =
                new MatchConfig().lastTick(LAST_TICK).autopilot(true).script(CHANGES);
        try (Recorder recorder = Recorder.create(file, Recorder.Mode.OFFLINE).traced(true);
                var match = Match.solo(GAME, Setup.of(GAME, 1).withContent(belt(2, 2)), config.observer(recorder))) {
            for (long nanos = 0; !match.isOver(); nanos += 100_000_000) {
                match.poll(nanos);
            }
        }
    }

    @Test
    void itVerifiesInColdSegmentsAndFromTheStart() {
        assertVerifies(file);
    }

    @Test
    void seekingBackAndForthLandsOnTheContentOfThatTick() throws ReplayException {
        try (Replay replay = Replay.open(file);
                Playhead<World> playhead = Playhead.open(replay, GAME)) {
            for (int tick : new int[] {3700, 10, 1001, 5900, 1900, 1000, 4001}) {
                playhead.seek(tick);
                assertEquals(distanceAt(tick), playhead.simulation().world().distance(), "at tick " + tick);
                assertEquals(
                        belt(tick >= 1000 && tick < 4000 ? 5 : 2, 2),
                        playhead.simulation().content());
            }
        }
    }

    @Test
    void aStretchCutFromAfterAPatchVerifiesByItself() throws ReplayException {
        Path cut = folder.resolve("cut.replay");
        try (Replay replay = Replay.open(file);
                Playhead<World> playhead = Playhead.open(replay, GAME)) {
            Excerpt.of(replay, cut, false).trim(playhead, 1500, 4500);
        }
        assertVerifies(cut);
    }

    private static int distanceAt(int lastTick) {
        int distance = 0;
        for (int tick = 1; tick <= lastTick; tick++) {
            distance += (tick > 1000 && tick <= 4000 ? 5 : 2) * (tick > 2000 ? 3 : 1);
        }
        return distance;
    }

    private static void assertVerifies(Path replay) {
        for (Verifier verifier : List.of(Verifier.cold(List.of(GAME), 2), Verifier.continuous(List.of(GAME), 1))) {
            Verdict verdict = verifier.verify(replay);
            assertEquals(Verdict.Status.OK, verdict.status(), verdict.message());
        }
    }
}
