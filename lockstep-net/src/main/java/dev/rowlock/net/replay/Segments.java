package dev.rowlock.net.replay;

import dev.rowlock.net.replay.Audit.DivergedException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.stream.Stream;

/**
 * Runs each stretch between one replay's keyframes in a fresh simulation; a continuous run has a single stretch.
 *
 * <p>A survey on any number of threads asks only whether all agree. If not, one thread starts again from the
 * first while no other simulation runs, and its finding alone is reported. The survey goes from last to first, so
 * that a game with a mutable static cannot pass on one thread by being played in the order it was recorded.
 */
final class Segments {
    private final Batch batch;
    private final Replay replay;
    private final Summary summary;
    private final Game<?> game;
    private final Setup setup;
    private final Set<Keyframe> disputed;
    private final List<Keyframe> starts;
    private final long[] endChecksums;
    private final AtomicInteger unsurveyed;
    private final AtomicBoolean inDoubt = new AtomicBoolean();
    private final Runnable onKeyframe;

    /** The last argument is told, on any thread, of each keyframe that the survey reaches. */
    Segments(Batch batch, Replay replay, Summary summary, Game<?> game, Runnable onKeyframe) throws ReplayException {
        this.batch = batch;
        this.replay = replay;
        this.summary = summary;
        this.game = game;
        this.onKeyframe = onKeyframe;
        setup = replay.setup(batch::parse);
        disputed = Set.copyOf(summary.disputedKeyframes());
        // The stretch before a final keyframe goes on to the end, so none need begin there.
        starts = summary.keyframes().stream()
                .filter(keyframe -> keyframe.type() != Keyframe.Type.FINAL)
                .filter(keyframe -> !disputed.contains(keyframe))
                .limit(batch.isContinuous ? 1 : Long.MAX_VALUE)
                .toList();
        endChecksums = new long[starts.size()];
        unsurveyed = new AtomicInteger(starts.size());
    }

    /** Returns the checksum at the end of the replay. With several jobs, call it from a pool, whose idle threads help. */
    long run() throws ReplayException, DivergedException {
        ForkJoinTask.invokeAll(Stream.generate(() -> ForkJoinTask.adapt(this::survey))
                .limit(Math.min(batch.jobs, starts.size()))
                .toList());
        if (inDoubt.get()) {
            confirm();
        }
        return endChecksums[starts.size() - 1];
    }

    private void survey() {
        Lock shared = batch.simulating.readLock();
        for (int segment = unsurveyed.decrementAndGet();
                segment >= 0 && !inDoubt.get();
                segment = unsurveyed.decrementAndGet()) {
            shared.lock();
            try {
                runSegment(segment, onKeyframe);
            } catch (ReplayException | DivergedException e) {
                inDoubt.set(true);
            } finally {
                shared.unlock();
            }
        }
    }

    private void confirm() throws ReplayException, DivergedException {
        Lock alone = batch.simulating.writeLock();
        alone.lock();
        try {
            for (int segment = 0; segment < starts.size(); segment++) {
                runSegment(segment, () -> {});
            }
        } finally {
            alone.unlock();
        }
    }

    private void runSegment(int segment, Runnable progress) throws ReplayException, DivergedException {
        Keyframe start = starts.get(segment);
        boolean isLast = segment == starts.size() - 1;
        endChecksums[segment] = new Audit(replay, summary, disputed, start, newSimulation(start)).run(() -> {
            progress.run();
            return !isLast;
        });
    }

    private Simulation<?> newSimulation(Keyframe start) throws ReplayException, DivergedException {
        try {
            return SameRules.simulation(replay, game, setup);
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            throw DivergedException.gameThrew(start.tick(), start.tick(), e);
        }
    }
}
