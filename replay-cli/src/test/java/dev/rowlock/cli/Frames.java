package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.rowlock.sim.frontend.Activity;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.function.BooleanSupplier;

/** Advances an activity by a clock of its own, as fast as it will go. */
public final class Frames {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int MAX_SECONDS = 600;
    private static final int MAX_ROUNDS = 10;

    private final Activity activity;
    private final int perSecond;
    private long count;

    public Frames(Activity activity, int perSecond) {
        this.activity = activity;
        this.perSecond = perSecond;
    }

    /** Whatever our code allocates shows in every round. What shows in only some is the JVM loading and compiling. */
    public static void assertSomeRoundAllocatesNothing(Runnable round) {
        var bytes = new ArrayList<Long>();
        while (bytes.size() < MAX_ROUNDS && !bytes.contains(0L)) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            round.run();
            long allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
            bytes.add(allocated);
        }
        assertTrue(bytes.contains(0L), "Bytes allocated in each round: " + bytes);
    }

    public void next() {
        activity.advance(count++ * 1_000_000_000L / perSecond);
    }

    public void forSeconds(double seconds) {
        for (int i = 0; i < seconds * perSecond; i++) {
            next();
        }
    }

    public void until(BooleanSupplier condition) {
        for (int i = 0; !condition.getAsBoolean(); i++) {
            assertTrue(i < MAX_SECONDS * perSecond, "It never happened");
            next();
        }
    }
}
