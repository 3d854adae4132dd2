package dev.rowlock.net.replay;

import static dev.rowlock.net.fuzz.Fuzzing.assertPlain;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.fuzz.Fuzzing;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A saved state is refused in words, or a host resumes from it and plays on. */
public final class SavedStateFuzzer {
    private SavedStateFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        try (Replay replay = Replay.open(Forger.forge(FileKind.REPLAY, input));
                Playhead<?> playhead = Playhead.open(replay, Drift.SOUND)) {
            ReplayFuzzer.inspect(replay);
            playhead.seek(playhead.timeline().lastTick());
            resume(playhead.simulation());
        } catch (ReplayException e) {
            assertPlain(e.getMessage());
        }
    }

    public static List<byte[]> seeds() throws ReplayException {
        Path match = Forger.FOLDER.resolve("match");
        Path saved = Forger.FOLDER.resolve("saved");
        Voyage.record(match, Drift.SOUND, 40);
        try (Replay replay = Replay.open(match)) {
            Excerpt.of(replay, saved, true).saveState(replay.timeline().keyframeFor(40));
        }
        return List.of(Forger.scriptOf(saved));
    }

    private static void resume(Simulation<?> saved) {
        Match<?> match;
        try {
            match = Match.solo(
                    Drift.SOUND,
                    saved.setup(),
                    new MatchConfig().resumeFrom(saved.state().snapshot()));
        } catch (IllegalArgumentException e) {
            assertTrue(e.getMessage().startsWith("The saved match"), e.getMessage());
            return;
        }
        try (match) {
            for (int poll = 0; poll < 4; poll++) {
                match.poll(poll * 200_000_000L);
            }
            assertTrue(match.tick() > saved.tick() && saved.tick() >= 0);
            for (int seat = 0; seat < Row.MAX_PILOTS; seat++) {
                assertPlain(match.simulation().roster().name(seat));
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        Fuzzing.writeSeeds(arguments[0], seeds());
    }
}
