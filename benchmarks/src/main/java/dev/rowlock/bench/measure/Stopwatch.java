package dev.rowlock.bench.measure;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Measures by the clock, since one thread's processor time would hide what a helper costs it. */
public final class Stopwatch {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int WARM_UP_ROUNDS = 3;
    private static final int ROUNDS = 11;

    private Stopwatch() {}

    /** The time from some fixed moment. */
    public static double nowMicros() {
        return System.nanoTime() / 1e3;
    }

    /** Runs the steps in turn, a block of each at a time, and gives each one's mean time in its median block. */
    public static double[] alternate(List<Runnable> steps, int block) {
        var micros = new double[steps.size()][ROUNDS];
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            for (int step = 0; step < steps.size(); step++) {
                // Otherwise a helper would do the first run's share during another step's block.
                steps.get(step).run();
                micros[step][Math.max(round, 0)] = time(steps.get(step), block) / block;
            }
        }
        return Arrays.stream(micros).mapToDouble(each -> quantile(each, 0.5)).toArray();
    }

    /** The time of each of a number of runs. */
    public static double[] each(Runnable step, int runs) {
        var micros = new double[runs];
        Arrays.setAll(micros, run -> time(step, 1));
        return micros;
    }

    /** The time of each of a number of runs, with a pause before each that is not counted. */
    public static double[] paced(Runnable step, int runs, Duration pause) {
        var micros = new double[runs];
        for (int run = 0; run < runs; run++) {
            LockSupport.parkNanos(pause.toNanos());
            micros[run] = time(step, 1);
        }
        return micros;
    }

    /** The least value that the given share of the samples do not exceed. */
    public static double quantile(double[] samples, double share) {
        double[] sorted = samples.clone();
        Arrays.sort(sorted);
        return sorted[(int) Math.ceil(share * sorted.length) - 1];
    }

    /** The mean bytes that this thread allocates in a run. */
    public static double allocatedBytes(Runnable step, int runs) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        for (int run = 0; run < runs; run++) {
            step.run();
        }
        return (double) (THREADS.getCurrentThreadAllocatedBytes() - before) / runs;
    }

    private static double time(Runnable step, int runs) {
        double start = nowMicros();
        for (int run = 0; run < runs; run++) {
            step.run();
        }
        return nowMicros() - start;
    }
}
