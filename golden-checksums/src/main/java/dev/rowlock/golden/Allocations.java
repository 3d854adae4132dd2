package dev.rowlock.golden;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.ThreadMXBean;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.StepObserver;
import dev.rowlock.sim.input.Row;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Finds the steps of a take that allocate. The JVM itself allocates on the game's thread now and then, as it
 * loads classes and compiles, but not twice at one place. The rules do the same on every run, so a step
 * counts only if it allocates in each of several.
 */
final class Allocations implements StepObserver {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int MAX_RUNS = 6;

    private final int steps;
    private final long[] bytesByRowAndStep;
    private int rowStart;
    private long allocatedBefore;

    private Allocations(Take<?> take) {
        Simulation<?> simulation = take.newSimulation();
        steps = simulation.stepNames().size();
        bytesByRowAndStep = new long[take.rows() * steps];
        simulation.observe(this);
        for (int row = 0; row < take.rows(); row++) {
            rowStart = row * steps;
            take.apply(simulation, row);
            // Hold conditions are asked after the last step.
            afterStep(steps - 1);
        }
    }

    static void requireNone(Take<?> take) {
        requireHonestCounter();
        long[] least = new Allocations(take).bytesByRowAndStep;
        for (int run = 1; run < MAX_RUNS && firstPositive(least).isPresent(); run++) {
            long[] again = new Allocations(take).bytesByRowAndStep;
            Arrays.setAll(least, i -> Math.min(least[i], again[i]));
        }
        firstPositive(least).ifPresent(at -> {
            List<String> names = take.newSimulation().stepNames();
            int row = at / names.size();
            throw take.finding(
                    row,
                    "The step " + names.get(at % names.size()) + " allocates " + least[at] + " bytes at tick "
                            + take.tickOf(row) + ". Look for new, an iterator, boxing, varargs, a lambda that"
                            + " captures, or an enum's values().");
        });
    }

    @Override
    public void beforeRow(Row row) {
        allocatedBefore = THREADS.getCurrentThreadAllocatedBytes();
    }

    @Override
    public void afterStep(int step) {
        long allocated = THREADS.getCurrentThreadAllocatedBytes();
        bytesByRowAndStep[rowStart + step] += allocated - allocatedBefore;
        allocatedBefore = allocated;
    }

    private static OptionalInt firstPositive(long[] values) {
        return IntStream.range(0, values.length).filter(i -> values[i] > 0).findFirst();
    }

    private static void requireHonestCounter() {
        var jvm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        if (Boolean.parseBoolean(jvm.getVMOption("DoEscapeAnalysis").getValue())) {
            throw new IllegalStateException("Escape analysis is on, and would hide allocations from this test;"
                    + " add -XX:-DoEscapeAnalysis to the java command (in Maven, Surefire's argLine).");
        }
        if (!THREADS.isThreadAllocatedMemoryEnabled()) {
            throw new IllegalStateException("This JVM is not counting allocations; let the test run where it does.");
        }
    }
}
