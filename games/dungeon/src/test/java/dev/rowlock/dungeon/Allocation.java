package dev.rowlock.dungeon;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;

/** Checks that work allocates nothing on this thread. */
public final class Allocation {
    private static final int MAX_ROUNDS = 12;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Allocation() {}

    /** Early rounds load classes and grow texts, and the compiler may allocate in others. Our code would in all. */
    public static void assertNoneInSomeRound(Runnable round) {
        var bytes = new ArrayList<Long>();
        while (bytes.size() < MAX_ROUNDS && !bytes.contains(0L)) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            round.run();
            long allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
            bytes.add(allocated);
        }
        assertTrue(bytes.contains(0L), "Bytes allocated in each round: " + bytes);
    }
}
