package dev.rowlock.bench.plain;

import dev.rowlock.sim.helper.Helper;
import java.util.concurrent.atomic.AtomicInteger;

/** Shares some work on a row of slots with a helper, a run at a time. */
final class SharedSlots {
    private static final int RUN = 64;

    private final int slots;
    private final Helper helper;
    private final Work own;
    private final Runnable job;
    private final AtomicInteger taken;
    private final AtomicInteger finished = new AtomicInteger();

    SharedSlots(int slots, Helper helper, Work own, Work helpers) {
        this.slots = slots;
        this.helper = helper;
        this.own = own;
        job = () -> takeRuns(helpers);
        taken = new AtomicInteger(slots);
    }

    void begin() {
        finished.set(0);
        taken.set(0);
        helper.offer(job);
    }

    /** Does what the helper has not taken, and waits for what it has. */
    void finish() {
        takeRuns(own);
        while (finished.get() < slots) {
            Thread.onSpinWait();
        }
    }

    private void takeRuns(Work work) {
        for (int from = taken.getAndAdd(RUN); from < slots; from = taken.getAndAdd(RUN)) {
            work.run(from, Math.min(from + RUN, slots));
            finished.addAndGet(RUN);
        }
    }

    interface Work {
        void run(int from, int to);
    }
}
