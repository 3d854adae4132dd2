package dev.rowlock.golden;

import dev.rowlock.net.match.RowObserver;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.Verdict;
import dev.rowlock.net.replay.Verifier;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.RulesIdentity;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * A match that every build must reproduce, bit for bit. {@code NAME.replay} pins its rows and content, so a
 * better bot or retuned content does not move it, and {@code NAME.txt} holds the checksum of every tick.
 *
 * <pre>{@code
 * new GoldenRun(new Pong(), Path.of("golden"), "two-bots").check(2, 3600);
 * }</pre>
 *
 * <p>With {@code -Dgolden=update}, a check first records a run that is missing or has another rules identity.
 * It never replaces one whose checksums moved under the same identity, since players' replays would break in
 * the same way. Failures are thrown as {@link AssertionError}, so any test framework will do.
 */
public final class GoldenRun {
    private static final String UPDATE = "run the test with -Dgolden=update.";

    private final Game<?> game;
    private final String name;
    private final Path replayFile;
    private final Path textFile;

    /** Names a run's two files, in a folder that belongs under version control. */
    public GoldenRun(Game<?> game, Path folder, String name) {
        this.game = game;
        this.name = name;
        replayFile = folder.resolve(name + ".replay");
        textFile = folder.resolve(name + ".txt");
    }

    /**
     * Fails unless this build reproduces the run. An update records so many rows of bots playing under the
     * default setup, or of generated input if the game has no bot.
     */
    public void check(int pilots, int rows) {
        if (pilots < 1 || pilots > game.maxPilots() || rows < 1) {
            throw new IllegalArgumentException(
                    "A golden run of " + game.id() + " needs 1 to " + game.maxPilots() + " pilots and at least a row.");
        }
        check(recorder -> {
            Tape<?> tape = Tape.of(game, Setup.of(game, 1), new Script(1, pilots, rows - 1, List.of()));
            tape.playTo(recorder, tape.rows());
        });
    }

    /**
     * Fails unless this build reproduces the run, both warm and cold from each keyframe.
     *
     * @param match for an update: plays a whole match, with the given recorder among its {@code MatchConfig}'s
     *     observers
     */
    public void check(Consumer<RowObserver> match) {
        check(match, "update".equals(System.getProperty("golden")));
    }

    /** Plays the pinned rows under this build, so that a test can see which parts of the game they reach. */
    public void play(RowObserver observer) {
        try {
            ReplayFiles.play(replayFile, game, observer);
        } catch (ReplayException e) {
            throw new AssertionError(e.getMessage(), e);
        }
    }

    void check(Consumer<RowObserver> match, boolean update) {
        try {
            if (update && !(exists() && hasThisBuildsRules())) {
                record(match);
            }
            compare();
        } catch (IOException | ReplayException e) {
            throw new AssertionError("The golden run " + name + " cannot be used: " + e.getMessage(), e);
        }
    }

    private void record(Consumer<RowObserver> match) throws IOException, ReplayException {
        Files.createDirectories(replayFile.toAbsolutePath().getParent());
        Files.deleteIfExists(textFile);
        ReplayFiles.record(replayFile, match);
        var log = new ChecksumLog();
        ReplayFiles.play(replayFile, game, log);
        Files.writeString(textFile, log.text());
    }

    private void compare() throws IOException, ReplayException {
        if (!exists()) {
            throw failure("is missing; " + UPDATE);
        }
        if (!hasThisBuildsRules()) {
            throw failure("has other rules; " + UPDATE);
        }
        List<String> pinned = Files.readAllLines(textFile);
        var log = new ChecksumLog();
        try {
            ReplayFiles.play(replayFile, game, log);
        } catch (RuntimeException | AssertionError e) {
            requireNoDifference(log, pinned.subList(0, Math.min(log.lineCount(), pinned.size())));
            throw new AssertionError(
                    "The golden run " + name + " agrees through tick " + log.lastTick() + ", and then the game throws "
                            + e,
                    e);
        }
        requireNoDifference(log, pinned);
        Verdict verdict = Verifier.cold(List.of(game), 1).verify(replayFile);
        if (verdict.status() != Verdict.Status.OK) {
            throw new AssertionError(verdict.message());
        }
    }

    private void requireNoDifference(ChecksumLog log, List<String> pinned) {
        log.firstDifferenceFrom(pinned).ifPresent(where -> {
            throw failure("first differs " + where
                    + ", under the same rules identity; undo the change, or raise the rules version and " + UPDATE);
        });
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

    private AssertionError failure(String rest) {
        return new AssertionError("The golden run " + name + " " + rest);
    }
}
