package dev.rowlock.cli.session;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.StepObserver;
import dev.rowlock.sim.frontend.SystemTime;
import dev.rowlock.sim.input.Row;
import java.util.List;
import java.util.stream.IntStream;

/** Times each step of a simulation's ticks, as a mean over about the last sixty. */
final class Profiler implements StepObserver {
    private static final int WINDOW_TICKS = 60;
    private static final float NANOS_PER_MICRO = 1000;

    private final List<String> names;
    private final float[] meanNanos;
    private int ticks;
    private boolean isTick;
    private long stepStartNanos;

    private Profiler(List<String> names) {
        this.names = names;
        meanNanos = new float[names.size()];
    }

    static Profiler watching(Simulation<?> simulation) {
        var profiler = new Profiler(simulation.stepNames());
        simulation.observe(profiler);
        return profiler;
    }

    @Override
    public void beforeRow(Row row) {
        isTick = row.isTick();
        ticks = Math.min(ticks + (isTick ? 1 : 0), WINDOW_TICKS);
        stepStartNanos = System.nanoTime();
    }

    @Override
    public void afterStep(int step) {
        if (isTick) {
            long nowNanos = System.nanoTime();
            meanNanos[step] += ((float) (nowNanos - stepStartNanos) - meanNanos[step]) / ticks;
            stepStartNanos = nowNanos;
        }
    }

    List<SystemTime> times() {
        return IntStream.range(0, names.size())
                .mapToObj(step -> new SystemTime(names.get(step), meanNanos[step] / NANOS_PER_MICRO))
                .toList();
    }
}
