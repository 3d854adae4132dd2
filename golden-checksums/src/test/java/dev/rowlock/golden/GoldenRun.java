package dev.rowlock.golden;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.rowlock.net.match.RowObserver;
import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.RowCursor;
import dev.rowlock.net.replay.Verdict;
import dev.rowlock.net.replay.Verifier;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.RulesIdentity;
import dev.rowlock.sim.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** A pinned match: a replay with its rows and content, and beside it the checksums as text. */
final class GoldenRun {
    private static final String HOW_TO_UPDATE = "with -Dgolden=update, as golden-checksums/README.md shows.";

    private final Game<?> game;
    private final String name;
    private final Path replayFile;
    private final Path textFile;

    GoldenRun(Game<?> game, Path folder, String name) {
        this.game = game;
        this.name = name;
        replayFile = folder.resolve(name + ".replay");
        textFile = folder.resolve(name + ".txt");
    }

    /** Fails unless this build reproduces the run, both warm and cold from each keyframe. */
    void check() throws IOException, ReplayException {
        assertTrue(exists(), "The golden run " + name + " is missing; record it " + HOW_TO_UPDATE);
        assertTrue(hasThisBuildsRules(), "The golden run " + name + " has other rules; record it " + HOW_TO_UPDATE);
        OptionalInt tick = checksums().firstDifferenceFrom(Files.readAllLines(textFile));
        if (tick.isPresent()) {
            fail("The golden run " + name + " first differs at tick " + tick.getAsInt()
                    + ", under the same rules identity; undo the change, or raise the rules version and record it "
                    + HOW_TO_UPDATE);
        }
        Verdict verdict = Verifier.cold(List.of(game), 1).verify(replayFile);
        assertEquals(Verdict.Status.OK, verdict.status(), verdict.message());
    }

    /** Records the match if the run is missing or has other rules. Any other run must still pass as it is. */
    void update(Consumer<RowObserver> match) throws IOException, ReplayException {
        if (!exists() || !hasThisBuildsRules()) {
            Files.createDirectories(replayFile.getParent());
            Files.deleteIfExists(textFile);
            Recorder recorder = Recorder.replace(replayFile, Recorder.Mode.OFFLINE);
            try (recorder) {
                match.accept(recorder);
            }
            recorder.failure().ifPresent(failure -> fail(failure));
            Files.writeString(textFile, String.join("\n", checksums().lines()) + "\n");
        }
        check();
    }

    /** Plays the pinned rows under this build. */
    void play(RowObserver observer) throws ReplayException {
        try (Replay replay = Replay.open(replayFile);
                RowCursor rows = replay.rows()) {
            Simulation<?> simulation = new Simulation<>(game, replay.setup());
            observer.onStart(simulation);
            while (rows.next()) {
                simulation.apply(rows.row());
                observer.onRow(simulation, rows.row());
            }
        }
    }

    private boolean exists() {
        return Files.exists(replayFile) && Files.exists(textFile);
    }

    // The versions come first, as later rules need not accept the pinned content.
    private boolean hasThisBuildsRules() throws ReplayException {
        try (Replay replay = Replay.open(replayFile)) {
            RulesIdentity pinned = replay.header().rules();
            return pinned.rulesVersion() == game.rulesVersion()
                    && pinned.behaviourVersion() == RulesIdentity.BEHAVIOUR_VERSION
                    && pinned.equals(new Simulation<>(game, replay.setup()).identity());
        }
    }

    private ChecksumText checksums() throws ReplayException {
        var text = new ChecksumText();
        play(text);
        return text;
    }
}
