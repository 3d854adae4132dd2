package dev.rowlock.sim.space;

import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.math.Fixed;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Has a helper sum a crowd's pushes from the first slot on, as soon as the index is rebuilt. The simulation's thread
 * later sums from the last slot back until the two meet. Sums are exact, so where they meet changes nothing.
 *
 * <p>Neither thread ever waits for the other, so a late helper may be reading an index that is being rebuilt. Its sums
 * are then nonsense, but they are marked with the earlier build, and nobody reads them.
 */
final class HeadStart {
    /** With fewer slots, waking the helper costs more than it saves. */
    static final int MIN_SLOTS = 1024;

    private static final int SHORTEST_STRETCH = 64;
    private static final long NO_BUILD = -1;

    private final CellIndex cells;
    private final Overlaps overlaps;
    private final Helper helper;
    private final Runnable job = this::sumUnlessClaimed;
    private final AtomicBoolean isClaimed = new AtomicBoolean();

    // Written by the simulation's thread.
    private volatile long wantedBuild = NO_BUILD;
    private volatile int wantedSlots;

    // Written by the helper.
    private volatile long summedBuild = NO_BUILD;
    private volatile int summedSlots;

    HeadStart(CellIndex cells, int strength, Helper helper) {
        this.cells = cells;
        this.helper = helper;
        overlaps = new Overlaps(cells, strength);
    }

    /** Call it after each rebuild. */
    void begin() {
        if (cells.size() >= MIN_SLOTS) {
            wantedSlots = cells.size();
            wantedBuild = cells.build();
            helper.offer(job);
        }
    }

    /**
     * Sums from the last slot back, in the caller's own sums, until the helper's meet them.
     *
     * @return the first slot whose sum is the caller's; before it, read {@link #sums} until the next rebuild
     */
    int meet(Overlaps own) {
        for (int to = cells.size(); ; ) {
            int helped = summedBuild == cells.build() ? summedSlots : 0;
            int first = cells.firstNear(helped);
            if (first >= to) {
                wantedBuild = NO_BUILD;
                return helped;
            }
            int from = Math.max(first, to - (helped == 0 ? NearPairs.STRETCH : stretchIn(to - helped)));
            wantedSlots = from;
            own.add(from, to);
            to = from;
        }
    }

    Pushes sums() {
        return overlaps.sums;
    }

    /** A stretch is wasted if the other thread gets there first, so they shorten as the two draw near. */
    private static int stretchIn(int gap) {
        return Fixed.clamp(gap / 3, SHORTEST_STRETCH, NearPairs.STRETCH);
    }

    /** A helper may have several threads. A run that throws keeps its claim, since it may leave a batch half done. */
    private void sumUnlessClaimed() {
        if (isClaimed.compareAndSet(false, true)) {
            sumWantedBuild();
            isClaimed.set(false);
        }
    }

    private void sumWantedBuild() {
        long build = wantedBuild;
        if (build == NO_BUILD || build == summedBuild) {
            return;
        }
        // In this order, or the last build's slots would pass for this one's.
        summedSlots = 0;
        summedBuild = build;
        int slots = overlaps.restart();
        for (int from = 0; from < slots && build == wantedBuild; from = summedSlots) {
            int to = Math.min(from + stretchIn(wantedSlots - from), slots);
            overlaps.add(from, to);
            summedSlots = to;
        }
    }
}
