package dev.rowlock.net.replay;

import static dev.rowlock.net.fuzz.Fuzzing.assertPlain;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.net.fuzz.Fuzzing;
import dev.rowlock.sim.state.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Every way of reading a replay gives plain values that agree with each other, or a {@link ReplayException}. */
public final class ReplayFuzzer {

    private static final List<Drift> GAMES = List.of(Drift.SOUND);

    private ReplayFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Path file = Forger.forge(FileKind.REPLAY, input);
        assertPlain(Verifier.cold(GAMES, 1).verify(file).message());
        for (Use use : List.<Use>of(ReplayFuzzer::inspect, ReplayFuzzer::readRows, ReplayFuzzer::seekAndTrim)) {
            try (Replay replay = Replay.open(file)) {
                use.of(replay);
            } catch (ReplayException e) {
                assertPlain(e.getMessage());
            }
        }
    }

    /** A traced joiner's match with a heal, and one long enough for a periodic keyframe. */
    public static List<byte[]> seeds() throws ReplayException {
        var regatta = new Regatta(Forger.FOLDER);
        regatta.isTraced = true;
        regatta.host.lastTick(12).checksumEvery(4);
        regatta.joiner.observer(Regatta.fault(3, Regatta.BOAT_X));
        regatta.play();
        Voyage.record(regatta.hostFile, Drift.SOUND, Drift.KEYFRAME_TICKS + 5);
        return List.of(Forger.scriptOf(regatta.joinerFile), Forger.scriptOf(regatta.hostFile));
    }

    static void inspect(Replay replay) throws ReplayException {
        assertPlain(replay.header().toString());
        Timeline timeline = replay.timeline();
        for (Keyframe keyframe : timeline.keyframes()) {
            assertEquals(keyframe.tick(), timeline.keyframeFor(keyframe.tick()).tick());
            Snapshot state = replay.state(keyframe);
            if (state.storedBytes() < 1 << 16) {
                state.dump().lines().forEach(Fuzzing::assertPlain);
            }
        }
    }

    private static void readRows(Replay replay) throws ReplayException {
        Summary summary = replay.summary();
        assertPlain(summary.toString());
        assertEquals(summary.keyframes(), replay.keyframes());
        long count = 0;
        try (RowCursor rows = replay.rows()) {
            while (rows.next()) {
                count++;
            }
        }
        assertEquals(summary.rows(), count);
    }

    private static void seekAndTrim(Replay replay) throws ReplayException {
        try (Playhead<?> playhead = Playhead.open(replay, GAMES)) {
            Timeline timeline = playhead.timeline();
            int middle = timeline.firstTick() + (timeline.lastTick() - timeline.firstTick()) / 2;
            for (int tick : new int[] {timeline.lastTick(), timeline.firstTick(), middle}) {
                playhead.seek(tick);
                assertEquals(tick, playhead.tick());
            }
            Excerpt.of(replay, Forger.FOLDER.resolve("trimmed"), true).trim(playhead, middle, timeline.lastTick());
        }
    }

    private interface Use {
        void of(Replay replay) throws ReplayException;
    }

    public static void main(String[] arguments) throws Exception {
        Fuzzing.writeSeeds(arguments[0], seeds());
    }
}
