package dev.rowlock.net.replay;

import dev.rowlock.net.replay.Resimulation.DivergedException;
import dev.rowlock.sim.Simulation;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Runs each stretch between keyframes in a fresh simulation.
 *
 * <p>A survey on any number of threads asks only whether all agree. If not, one thread starts again
 * from the first, and its finding alone is reported. The survey goes from last to first, so that a
 * game with a mutable static cannot pass on one thread by being played in the order it was recorded.
 */
final class Segments {
    private final Replay replay;
    private final Summary summary;
    private final List<Keyframe> keyframes;
    private final Supplier<Simulation<?>> simulations;
    private final long[] endChecksums;
    private final AtomicInteger unsurveyed;
    private final AtomicBoolean inDoubt = new AtomicBoolean();

    Segments(Replay replay, Summary summary, Supplier<Simulation<?>> simulations) {
        this.replay = replay;
        this.summary = summary;
        keyframes = summary.keyframes().stream()
                .filter(keyframe -> !summary.disputedKeyframes().contains(keyframe))
                .toList();
        this.simulations = simulations;
        endChecksums = new long[keyframes.size()];
        unsurveyed = new AtomicInteger(keyframes.size());
    }

    /** Returns the checksum at the end of the replay. */
    long run(int jobs) throws ReplayException, DivergedException {
        List<CompletableFuture<Void>> others = Stream.generate(this::surveyOnNewThread)
                .limit(Math.min(jobs, keyframes.size()) - 1)
                .toList();
        survey();
        others.forEach(CompletableFuture::join);
        if (inDoubt.get()) {
            for (int segment = 0; segment < keyframes.size(); segment++) {
                runSegment(segment);
            }
        }
        return endChecksums[keyframes.size() - 1];
    }

    private CompletableFuture<Void> surveyOnNewThread() {
        return CompletableFuture.runAsync(this::survey, task -> new Thread(task, "rowlock-verifier").start());
    }

    private void survey() {
        try {
            int segment = unsurveyed.decrementAndGet();
            for (; segment >= 0 && !inDoubt.get(); segment = unsurveyed.decrementAndGet()) {
                runSegment(segment);
            }
        } catch (ReplayException | DivergedException e) {
            inDoubt.set(true);
        }
    }

    private void runSegment(int segment) throws ReplayException, DivergedException {
        endChecksums[segment] = new Resimulation(replay, summary, keyframes.get(segment), simulations).runSegment();
    }
}
