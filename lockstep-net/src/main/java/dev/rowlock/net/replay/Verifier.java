package dev.rowlock.net.replay;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.rowlock.net.replay.Audit.DivergedException;
import dev.rowlock.sim.Game;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.DoubleConsumer;

/**
 * Re-simulates replays, and compares every recorded checksum, chain and keyframe. The whole file is checked
 * for damage first, so damage is never taken for a desync. A verifier is immutable, and threads may share it.
 */
public final class Verifier {
    private static final long PROGRESS_INTERVAL_MS = 100;

    private final List<Game<?>> games;
    private final int jobs;
    private final boolean isContinuous;

    private Verifier(List<? extends Game<?>> games, int jobs, boolean isContinuous) {
        if (jobs < 1) {
            throw new IllegalArgumentException("The number of jobs must be at least 1, not " + jobs + ".");
        }
        this.games = List.copyOf(games);
        this.jobs = jobs;
        this.isContinuous = isContinuous;
    }

    /**
     * Begins each stretch between keyframes in a fresh simulation, as a late joiner would, which exposes state that
     * a game keeps but does not declare.
     *
     * @param games a replay is played by the first with its game's id
     * @param jobs the threads that files and their stretches share, which do not change a verdict
     */
    public static Verifier cold(List<? extends Game<?>> games, int jobs) {
        return new Verifier(games, jobs, false);
    }

    /** Plays each replay from its start in one simulation, which exposes hidden state that builds up. */
    public static Verifier continuous(List<? extends Game<?>> games, int jobs) {
        return new Verifier(games, jobs, true);
    }

    /** Verifies one file. Whatever is wrong with it, or with the game, is in the verdict and is not thrown. */
    public Verdict verify(Path file) {
        return jobs == 1
                ? verify(file, new Batch(jobs, isContinuous), new DoubleAdder())
                : verifyAll(List.of(file), (unused, ignored) -> {}).get(0);
    }

    /** Verifies files side by side, and returns their verdicts in the same order. */
    public List<Verdict> verifyAll(List<Path> files, Listener listener) {
        var batch = new Batch(jobs, isContinuous);
        var filesDone = new DoubleAdder();
        var pool = new ForkJoinPool(jobs);
        try {
            List<CompletableFuture<Verdict>> pending = files.stream()
                    .map(file -> CompletableFuture.supplyAsync(() -> verify(file, batch, filesDone), pool))
                    .toList();
            var verdicts = new ArrayList<Verdict>();
            for (CompletableFuture<Verdict> next : pending) {
                while (!next.isDone()) {
                    listener.onProgress(filesDone.sum() / files.size());
                    next.copy()
                            .completeOnTimeout(null, PROGRESS_INTERVAL_MS, MILLISECONDS)
                            .join();
                }
                listener.onVerdict(files.get(verdicts.size()), next.join());
                verdicts.add(next.join());
            }
            return List.copyOf(verdicts);
        } finally {
            pool.shutdownNow();
        }
    }

    private Verdict verify(Path file, Batch batch, DoubleAdder filesDone) {
        var reported = new DoubleAdder();
        try (Replay replay = Replay.open(file)) {
            return verify(replay, batch, share -> {
                reported.add(share);
                filesDone.add(share);
            });
        } catch (ReplayException e) {
            return Verdicts.unreadable(e);
        } finally {
            filesDone.add(1 - reported.sum());
        }
    }

    private Verdict verify(Replay replay, Batch batch, DoubleConsumer progress) throws ReplayException {
        Summary summary = replay.summary();
        var verdicts = new Verdicts(replay.path(), summary);
        Runnable onKeyframe = () -> progress.accept(1.0 / summary.keyframes().size());
        try {
            Game<?> game = SameRules.gameFor(replay, games);
            return verdicts.reproduced(new Segments(batch, replay, summary, game, onKeyframe).run());
        } catch (DivergedException e) {
            return verdicts.diverged(e);
        } catch (ReplayException e) {
            return e.kind() == ReplayException.Kind.OTHER_RULES ? verdicts.otherRules(e) : Verdicts.unreadable(e);
        }
    }

    /** Follows {@link #verifyAll}, on the thread that called it. */
    @FunctionalInterface
    public interface Listener {
        /** A file is done, and so is every file before it. */
        void onVerdict(Path file, Verdict verdict);

        /** Work is going on, and about this share of it is done, from 0 to 1. It comes at least ten times a second. */
        default void onProgress(double share) {}
    }
}
